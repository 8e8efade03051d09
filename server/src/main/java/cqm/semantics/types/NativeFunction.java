package cqm.semantics.types;

import cqm.semantics.target.Support;
import cqm.settings.Target;
import java.util.List;
import java.util.Map;

/**
 * A function that is built into Cassandra, as an editor shows it.
 *
 * @param oldName its spelling before 5.0, which still works; the same as {@code name} if it had no other
 * @param signatures one for each overload: {@code to_date(timestamp) -> date}
 * @param since the first of Cassandra 3.11, 4.1 and 5.0 that has it under {@code oldName}
 */
public record NativeFunction(
        String name, String oldName, List<String> signatures, String description, Place place, Target since) {
    private static final Support UNTIL_REMOVED = Support.BEFORE_5.and(Support.VENDORS);
    private static final Map<Target, Support> SINCE = Map.of(
            Target.CASSANDRA_4_1, Support.SINCE_4.and(Support.VENDORS),
            Target.CASSANDRA_5_0, Support.SINCE_5.and(Support.VENDORS));

    /** The databases that know it by this spelling. A vendor is counted in. */
    public Support support(String spelling) {
        return place == Place.REMOVED
                ? UNTIL_REMOVED
                : SINCE.getOrDefault(spelling.equals(oldName) ? since : Target.CASSANDRA_5_0, Support.EVERYWHERE);
    }

    /** Where a call may stand. */
    public enum Place {
        ANYWHERE,
        /** In what is selected: aggregates, and the functions that read a cell's metadata. */
        SELECTOR,
        /** Where a value is given. */
        VALUE,
        /** Nowhere since 5.0. The description is the name of its successor. */
        REMOVED
    }
}
