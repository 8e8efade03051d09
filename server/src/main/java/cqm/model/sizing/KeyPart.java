package cqm.model.sizing;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.Fact;
import org.jspecify.annotations.Nullable;

/**
 * How one column of a partition key divides the rows among partitions.
 *
 * @param width the period of a time bucket, if it is known
 * @param values how many distinct values it has; 0 if that is not known
 * @param hottest the stated share of the most common value; 0 if none is stated
 */
public record KeyPart(Column column, Kind kind, @Nullable Width width, double values, double hottest) {
    public enum Kind {
        /** A time bucket, or another group of rows that the application stops adding to. */
        BUCKET,
        SHARD,
        /** All rows have the same value. */
        CONSTANT,
        /** A boolean, status, country or the like. */
        FEW,
        CATEGORY,
        /** A model's entity, whose {@code values} are its instances. */
        ENTITY,
        OTHER
    }

    /** Guesses how the column divides rows from its type and name, and from its facts. */
    public static KeyPart of(Column column) {
        Kind kind = kind(column);
        Fact.Values values = column.notes().first(Fact.Values.class);
        Fact.Hottest hottest = column.notes().first(Fact.Hottest.class);
        return new KeyPart(
                column,
                kind,
                kind == Kind.BUCKET ? Clock.step(column) : null,
                values != null ? values.count() : column.type() == NativeType.BOOLEAN ? 2 : 0,
                hottest == null ? 0 : hottest.share());
    }

    private static Kind kind(Column column) {
        CqlType type = column.type();
        Words name = Words.of(column.name());
        if (type == NativeType.BOOLEAN || name.first().equals("is") || Clock.isCyclic(name)) {
            return Kind.FEW;
        }
        if (type == NativeType.UUID || type == NativeType.TIMEUUID) {
            return name.any(Sense.BUCKET) ? Kind.BUCKET : Kind.OTHER;
        }
        if (name.any(Sense.FIXED_TIME) && name.any(Sense.YEAR)) {
            return Kind.FEW;
        }
        if (Clock.isTime(column)) {
            return Kind.BUCKET;
        }
        if (name.any(Sense.CONSTANT)) {
            return Kind.CONSTANT;
        }
        if (name.any(Sense.SHARD)) {
            return Kind.SHARD;
        }
        // A column "bucket_name" names a bucket of an object store, and is no time bucket.
        boolean slice = name.isAbout(Sense.BUCKET)
                || name.first().equals("bucket")
                || column.name().equals("part");
        if (slice && !name.last().equals("name")) {
            return Kind.BUCKET;
        }
        if (name.isAbout(Sense.FEW) || type == NativeType.TINYINT) {
            return Kind.FEW;
        }
        return name.isAbout(Sense.CATEGORY) ? Kind.CATEGORY : Kind.OTHER;
    }

    /** The share of the rows that its most common value has; 0 if that is not known. */
    public double share() {
        return hottest > 0 ? hottest : values > 0 ? 1 / values : 0;
    }

    public String name() {
        return column.name();
    }
}
