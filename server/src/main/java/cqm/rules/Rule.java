package cqm.rules;

import cqm.finding.Finding;
import cqm.finding.Fix;
import java.util.List;
import java.util.function.Consumer;

/** A check of one statement. It keeps no state: all that it knows comes from the context. */
public interface Rule {
    /** Called for each statement that has no syntax error; advice is not called for a refused one. */
    default void check(Context context, Consumer<Finding> report) {}

    /** Fixes that take work, best first. Called on request, for every finding at the cursor, whoever reported it. */
    default List<Fix> fixes(Finding finding, Context context) {
        return List.of();
    }
}
