package cqm.model.query;

import cqm.model.concept.Path;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a column stores, in terms of the model: an attribute, an element of one, a bucket, a shard or an aggregate. */
public sealed interface Value {
    /** A value that comes from one attribute. */
    sealed interface OfPath extends Value {
        Path path();

        /** The same kind of value, taken from an equivalent path. */
        OfPath at(Path other);
    }

    /** The column's type, before any freezing. */
    CqlType type();

    /** The value as it is written in a query whose {@code FROM} type is given. */
    String textFrom(String from);

    record Attribute(Path path) implements OfPath {
        @Override
        public Attribute at(Path other) {
            return new Attribute(other);
        }

        @Override
        public CqlType type() {
            return path.last().type();
        }

        @Override
        public String textFrom(String from) {
            return path.textFrom(from);
        }
    }

    /** One element of a collection. For a map, that is one of its values or one of its keys. */
    record Element(Path path, boolean isMapKey) implements OfPath {
        /** The column's name, unless a named bind marker gives it another. */
        public String columnName() {
            return path.columnName() + (isMapKey ? "_key" : "_item");
        }

        @Override
        public Element at(Path other) {
            return new Element(other, isMapKey);
        }

        @Override
        public CqlType type() {
            List<CqlType> parts = path.last().type().parts();
            return parts.get(isMapKey ? 0 : parts.size() - 1);
        }

        @Override
        public String textFrom(String from) {
            return (isMapKey ? "key(" : "element(") + path.textFrom(from) + ")";
        }
    }

    record TimeBucket(Path path, Period period) implements OfPath {
        /** The types that can be bucketed by time. */
        public static final Set<CqlType> TYPES = Set.of(NativeType.TIMESTAMP, NativeType.TIMEUUID, NativeType.DATE);

        public String columnName() {
            return path.columnName() + "_" + period.word();
        }

        @Override
        public TimeBucket at(Path other) {
            return new TimeBucket(other, period);
        }

        @Override
        public CqlType type() {
            return period == Period.HOUR ? NativeType.TIMESTAMP : NativeType.DATE;
        }

        @Override
        public String textFrom(String from) {
            return period.word() + "(" + path.textFrom(from) + ")";
        }
    }

    /** The CRC-32 of the attribute's CQL bytes, modulo {@code count}. */
    record Shard(Path path, int count) implements OfPath {
        @Override
        public Shard at(Path other) {
            return new Shard(other, count);
        }

        @Override
        public CqlType type() {
            return NativeType.INT;
        }

        @Override
        public String textFrom(String from) {
            return "hash(" + path.textFrom(from) + ", " + count + ")";
        }
    }

    record Sum(Path path) implements OfPath {
        @Override
        public Sum at(Path other) {
            return new Sum(other);
        }

        @Override
        public CqlType type() {
            return NativeType.COUNTER;
        }

        @Override
        public String textFrom(String from) {
            return "sum(" + path.textFrom(from) + ")";
        }
    }

    record Count() implements Value {
        @Override
        public CqlType type() {
            return NativeType.COUNTER;
        }

        @Override
        public String textFrom(String from) {
            return "count(*)";
        }
    }

    /** The partition key of a table that has only one partition. */
    record Constant() implements Value {
        public static final String CQL = "'all'";

        @Override
        public CqlType type() {
            return NativeType.TEXT;
        }

        @Override
        public String textFrom(String from) {
            return CQL;
        }
    }

    enum Period {
        HOUR,
        DAY,
        WEEK,
        MONTH,
        YEAR;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    default boolean isBucket() {
        return this instanceof TimeBucket || this instanceof Shard;
    }

    default boolean isAggregate() {
        return this instanceof Count || this instanceof Sum;
    }
}
