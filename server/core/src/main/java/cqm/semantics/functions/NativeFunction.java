package cqm.semantics.functions;

import cqm.semantics.dialect.Support;
import java.util.List;

/**
 * A function that is built into Cassandra, as an editor shows it.
 *
 * @param oldName its spelling before 5.0, which still works; the same as {@code name} if it had no other
 * @param signatures one for each overload: {@code to_date(timestamp) -> date}
 * @param support the targets that have it under {@code oldName}
 */
public record NativeFunction(
        String name, String oldName, List<String> signatures, String description, Place place, Support support) {
    // cqm has no lists of the vendors' functions, so a vendor is taken to have each of Cassandra's.
    static final Support ALWAYS = Support.EVERYWHERE;
    static final Support SINCE_4 = Support.SINCE_4.and(Support.VENDORS);
    static final Support SINCE_5 = Support.SINCE_5.and(Support.VENDORS);
    private static final Support UNTIL_REMOVED = Support.BEFORE_5.and(Support.VENDORS);

    /** Returns the targets that have the function under this spelling. */
    public Support support(String spelling) {
        return place == Place.REMOVED ? UNTIL_REMOVED : spelling.equals(oldName) ? support : SINCE_5;
    }

    /** Where the function may be called. */
    public enum Place {
        ANYWHERE,
        /** Only in a selection. These are aggregates and the functions that read a cell's metadata. */
        SELECTOR,
        /** Only where a statement gives a value, and not in a selection. */
        VALUE,
        /** Nowhere, because Cassandra 5.0 removed it. The description holds the name of its replacement. */
        REMOVED
    }
}
