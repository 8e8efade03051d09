package cqm.rules;

import cqm.finding.Finding;
import cqm.finding.Fix;
import java.util.List;
import java.util.function.Consumer;

/** A check of one statement. It keeps no state: all that it knows comes from the context. */
public interface Rule {
    /** Called for each statement that has no syntax error; advice is not called for a refused one. */
    default void check(Context context, Consumer<Finding> report) {}

    /**
     * Fixes that take work to find, best first. Called on request, for every finding at the cursor, whoever reported it.
     * Only those for a model's findings may be safe; any other safe fix belongs on the finding itself.
     */
    default List<Fix> fixes(Finding finding, Context context) {
        return List.of();
    }
}
