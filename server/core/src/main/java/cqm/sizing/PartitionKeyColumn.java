package cqm.sizing;

import cqm.model.query.TimePeriod;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.facts.Fact;
import org.jspecify.annotations.Nullable;

/**
 * How one column of a partition key divides the rows among partitions.
 *
 * @param width the period of a time bucket, if it is known
 * @param values how many distinct values it has; 0 if that is not known
 * @param hottest the stated share of the most common value; 0 if none is stated
 */
public record PartitionKeyColumn(
        Column column, Kind kind, @Nullable TimePeriod width, double values, double hottest) {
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
    public static PartitionKeyColumn of(Column column) {
        Kind kind = kind(column);
        Fact.Values values = column.notes().first(Fact.Values.class);
        Fact.Hottest hottest = column.notes().first(Fact.Hottest.class);
        return new PartitionKeyColumn(
                column,
                kind,
                kind == Kind.BUCKET ? TimeColumns.step(column) : null,
                values != null ? values.count() : column.type() == NativeType.BOOLEAN ? 2 : 0,
                hottest == null ? 0 : hottest.share());
    }

    private static Kind kind(Column column) {
        CqlType type = column.type();
        NameWords name = NameWords.of(column.name());
        if (type == NativeType.BOOLEAN || name.first().equals("is") || TimeColumns.isCyclic(name)) {
            return Kind.FEW;
        }
        if (type == NativeType.UUID || type == NativeType.TIMEUUID) {
            return name.any(WordCategory.BUCKET) ? Kind.BUCKET : Kind.OTHER;
        }
        if (name.any(WordCategory.FIXED_TIME) && name.any(WordCategory.YEAR)) {
            return Kind.FEW;
        }
        if (TimeColumns.isTime(column)) {
            return Kind.BUCKET;
        }
        if (name.any(WordCategory.CONSTANT)) {
            return Kind.CONSTANT;
        }
        if (name.any(WordCategory.SHARD)) {
            return Kind.SHARD;
        }
        // A column "bucket_name" names a bucket of an object store, and is no time bucket.
        boolean slice = name.isAbout(WordCategory.BUCKET)
                || name.first().equals("bucket")
                || column.name().equals("part");
        if (slice && !name.last().equals("name")) {
            return Kind.BUCKET;
        }
        if (name.isAbout(WordCategory.FEW) || type == NativeType.TINYINT) {
            return Kind.FEW;
        }
        return name.isAbout(WordCategory.CATEGORY) ? Kind.CATEGORY : Kind.OTHER;
    }

    /** The share of the rows that its most common value has; 0 if that is not known. */
    public double share() {
        return hottest > 0 ? hottest : values > 0 ? 1 / values : 0;
    }

    public String name() {
        return column.name();
    }
}
