package cqm.semantics.ddl;

import cqm.finding.Finding;
import cqm.schema.Change;
import java.util.List;

/**
 * The changes and findings of a statement that may change the schema. A refused {@code CREATE} still adds a stand-in
 * for its object, marked as lent.
 */
public record Transition(List<Change> changes, List<Finding> findings) {
    public static final Transition NONE = new Transition(List.of(), List.of());
}
