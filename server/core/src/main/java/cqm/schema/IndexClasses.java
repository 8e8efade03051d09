package cqm.schema;

import org.jspecify.annotations.Nullable;

/** Recognises the index implementations that {@code CREATE INDEX ... USING} can name. */
public final class IndexClasses {
    public static final String SASI = "org.apache.cassandra.index.sasi.SASIIndex";
    private static final String SAI = "org.apache.cassandra.index.sai.StorageAttachedIndex";

    private IndexClasses() {}

    /** The kind of index that the class name selects; null if it can be neither built in nor a plug-in. */
    public static Index.@Nullable Kind kindOf(String name) {
        if (name.equalsIgnoreCase("sai") || name.equalsIgnoreCase("StorageAttachedIndex") || name.equals(SAI)) {
            return Index.Kind.SAI;
        }
        if (name.equals(SASI)) {
            return Index.Kind.SASI;
        }
        if (name.equalsIgnoreCase("legacy_local_table")) {
            return Index.Kind.LEGACY;
        }
        return TypeClasses.isPlugIn(name) ? Index.Kind.CUSTOM : null;
    }
}
