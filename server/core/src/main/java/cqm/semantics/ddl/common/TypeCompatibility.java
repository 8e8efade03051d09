package cqm.semantics.ddl.common;

import static cqm.schema.NativeType.ASCII;
import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.DATE;
import static cqm.schema.NativeType.INT;
import static cqm.schema.NativeType.TEXT;
import static cqm.schema.NativeType.TIME;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.UUID;
import static cqm.schema.NativeType.VARINT;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeContents;
import cqm.semantics.types.TypeRelations;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Decides whether a new type can replace an old one whose values may still be on disk. In the old type, user types must
 * already be flattened to tuples.
 */
public record TypeCompatibility(TypeContents contents) {
    private static final Map<CqlType, Set<CqlType>> SORTS = Map.of(BLOB, Set.of(TEXT, ASCII), TEXT, Set.of(ASCII));
    private static final Map<CqlType, Set<CqlType>> READS = Map.of(
            VARINT,
            Set.of(INT, BIGINT, TIMESTAMP),
            BIGINT,
            Set.of(TIMESTAMP),
            TIMESTAMP,
            Set.of(BIGINT),
            DATE,
            Set.of(INT),
            TIME,
            Set.of(BIGINT),
            UUID,
            Set.of(TIMEUUID));

    /** The types that have a fixed size, but are still stored with a length before each value. */
    private static final Set<CqlType> WITH_LENGTH =
            Set.of(NativeType.TINYINT, NativeType.SMALLINT, NativeType.COUNTER, DATE, TIME);

    /** Returns true if the new type can read the old values as they are laid out in SSTables. */
    public boolean loads(CqlType now, CqlType old) {
        if (TypeContents.isOpen(now) || TypeContents.isOpen(old)) {
            return true;
        }
        if (now.isCollection()) {
            return reads(now, old) && (now instanceof CqlType.SetOf || loads(last(now), last(old)));
        }
        return reads(now, old) && !old.isCollection() && width(now) == width(old) && !now.isMultiCell();
    }

    /** Returns true if the new type can decode the old values and sorts them in the same order. */
    public boolean sorts(CqlType now, CqlType old) {
        if (TypeContents.isOpen(now) || TypeContents.isOpen(old)) {
            return true;
        }
        if (now.isCollection() && isSameKind(now, old) && now.isMultiCell()) {
            return (now instanceof CqlType.ListOf
                            || sorts(now.parts().get(0), old.parts().get(0)))
                    && (now instanceof CqlType.SetOf || loads(last(now), last(old)));
        }
        if (isSameKind(now, old)) {
            return eachPart(now, old, this::sorts);
        }
        return now.equals(old) || SORTS.getOrDefault(now, Set.of()).contains(old);
    }

    /** Returns true if the new type can decode the old values, whatever order it sorts them in. */
    public boolean reads(CqlType now, CqlType old) {
        return !(now instanceof CqlType.User) && readsBytes(now, old);
    }

    private boolean readsBytes(CqlType now, CqlType old) {
        if (!isSameKind(now, old) || now.isMultiCell() || now instanceof CqlType.SetOf) {
            return now == BLOB || READS.getOrDefault(now, Set.of()).contains(old) || sorts(now, old);
        }
        if (now instanceof CqlType.MapOf) {
            return sorts(now.parts().get(0), old.parts().get(0)) && reads(last(now), last(old));
        }
        return eachPart(now, old, now instanceof CqlType.ListOf ? this::readsBytes : this::reads);
    }

    private static boolean isSameKind(CqlType now, CqlType old) {
        return now.isCollection()
                ? now.getClass() == old.getClass() && now.isMultiCell() == old.isMultiCell()
                : old instanceof CqlType.TupleOf && (now instanceof CqlType.TupleOf || now instanceof CqlType.User);
    }

    /** Tests each part of the old type against the same part of the new one, which may have extra parts at the end. */
    private boolean eachPart(CqlType now, CqlType old, BiPredicate<CqlType, CqlType> test) {
        List<CqlType> parts = contents.parts(now);
        return parts.size() >= old.parts().size()
                && IntStream.range(0, old.parts().size())
                        .allMatch(i ->
                                test.test(parts.get(i).freeze(), old.parts().get(i)));
    }

    private static CqlType last(CqlType collection) {
        return collection.parts().get(collection.parts().size() - 1);
    }

    /** Returns the size in bytes of a type that is stored without a length, or 0 for any other type. */
    private static long width(CqlType type) {
        if (type instanceof CqlType.VectorOf vector) {
            return width(vector.element()) * vector.dimension();
        }
        return WITH_LENGTH.contains(type) ? 0 : Math.max(0, TypeRelations.fixedSize(type));
    }
}
