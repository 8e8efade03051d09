package cqm.semantics.restrictions;

import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.List;
import java.util.Set;

/** Checks the values of key columns, as Cassandra does when it executes a statement and builds its keys. */
final class KeyValueValidator {
    private static final int MOST_BYTES = 65_535;
    private static final Set<CqlType> NEVER_EMPTY =
            Set.of(NativeType.TINYINT, NativeType.SMALLINT, NativeType.DATE, NativeType.TIME);

    private KeyValueValidator() {}

    /**
     * Refuses null key values. Like Cassandra, it stops after a restriction that may match nothing, such as an empty
     * {@code IN} list.
     */
    static void requirePresent(List<Restriction> key) {
        for (Restriction restriction : key) {
            if (restriction.kind() == Restriction.Kind.RANGE && !restriction.isOnTuple()) {
                // Null is allowed as a bound here, where it sorts before every value.
                restriction.tests().forEach(test -> test.values().forEach(KnownValue::compute));
            } else {
                restriction.requireValues();
            }
            if (restriction.mayMatchNothing()) {
                return;
            }
        }
    }

    static void requireStorablePartition(List<Restriction> partition) {
        if (partition.size() == 1) {
            for (KnownValue value : partition.get(0).test().values()) {
                if (value.size() == 0) {
                    throw new RefusedException(TypeRuleId.INVALID_VALUE.error(
                            value.span(),
                            "The partition key "
                                    + Identifiers.code(partition.get(0).column().name()) + " cannot be empty."));
                }
            }
        }
        requireShort(partition);
    }

    /**
     * Refuses a {@code tinyint}, {@code smallint}, {@code date} or {@code time} with the wrong number of bytes.
     * Cassandra checks this only in the partition key of an unconditional write.
     */
    static void requireWellFormed(List<Restriction> partition) {
        for (Restriction restriction : partition) {
            CqlType type = restriction.column().type();
            for (KnownValue value :
                    NEVER_EMPTY.contains(type) ? restriction.test().values() : List.<KnownValue>of()) {
                if (value.size() >= 0 && value.size() != TypeRelations.fixedSize(type)) {
                    throw new RefusedException(TypeRuleId.INVALID_VALUE.error(
                            value.span(),
                            "A `" + type.cql() + "` has " + Prose.count(TypeRelations.fixedSize(type), "byte")
                                    + ", and this has " + value.size() + "."));
                }
            }
        }
    }

    static void requireShort(List<Restriction> key) {
        int bytes = 0;
        for (Restriction restriction : key) {
            int longest = 0;
            for (KnownValue value : restriction.test().values()) {
                longest = Math.max(longest, value.size());
            }
            bytes += longest;
            if (bytes > MOST_BYTES) {
                throw new RefusedException(
                        TypeRuleId.INVALID_VALUE.error(restriction.span(), "A key can hold at most 65,535 bytes."));
            }
        }
    }
}
