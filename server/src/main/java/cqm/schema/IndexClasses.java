package cqm.schema;

import org.jspecify.annotations.Nullable;

/** What may follow an index's {@code USING}. */
public final class IndexClasses {
    public static final String SASI = "org.apache.cassandra.index.sasi.SASIIndex";
    private static final String SAI = "org.apache.cassandra.index.sai.StorageAttachedIndex";

    private IndexClasses() {}

    /** Null for a name that neither Cassandra nor a plug-in can have. */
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
