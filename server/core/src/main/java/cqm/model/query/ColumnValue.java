package cqm.model.query;

import cqm.model.concept.MemberPath;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import java.util.List;
import java.util.Set;

/**
 * What a column of a model's table stores: an entity's attribute, an element of a collection, a time bucket, a shard
 * number or an aggregate.
 */
public sealed interface ColumnValue {
    /** A value that comes from one attribute. */
    sealed interface OfPath extends ColumnValue {
        MemberPath path();

        /** The same kind of value, taken from an equivalent path. */
        OfPath at(MemberPath other);
    }

    /** The column's type, before any freezing. */
    CqlType type();

    /** The value as it is written in a query whose {@code FROM} type is given. */
    String textFrom(String from);

    record Attribute(MemberPath path) implements OfPath {
        @Override
        public Attribute at(MemberPath other) {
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
    record Element(MemberPath path, boolean isMapKey) implements OfPath {
        /** The column's name, unless a named bind marker gives it another. */
        public String columnName() {
            return path.columnName() + (isMapKey ? "_key" : "_item");
        }

        @Override
        public Element at(MemberPath other) {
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

    record TimeBucket(MemberPath path, TimePeriod period) implements OfPath {
        /** The types that can be bucketed by time. */
        public static final Set<CqlType> TYPES = Set.of(NativeType.TIMESTAMP, NativeType.TIMEUUID, NativeType.DATE);

        public String columnName() {
            return path.columnName() + "_" + period.word();
        }

        @Override
        public TimeBucket at(MemberPath other) {
            return new TimeBucket(other, period);
        }

        @Override
        public CqlType type() {
            return period == TimePeriod.HOUR ? NativeType.TIMESTAMP : NativeType.DATE;
        }

        @Override
        public String textFrom(String from) {
            return period.word() + "(" + path.textFrom(from) + ")";
        }
    }

    /** The CRC-32 of the attribute's CQL bytes, modulo {@code count}. */
    record Shard(MemberPath path, int count) implements OfPath {
        @Override
        public Shard at(MemberPath other) {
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

    record Sum(MemberPath path) implements OfPath {
        @Override
        public Sum at(MemberPath other) {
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

    record Count() implements ColumnValue {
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
    record Constant() implements ColumnValue {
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

    default boolean isBucket() {
        return this instanceof TimeBucket || this instanceof Shard;
    }

    default boolean isAggregate() {
        return this instanceof Count || this instanceof Sum;
    }
}
