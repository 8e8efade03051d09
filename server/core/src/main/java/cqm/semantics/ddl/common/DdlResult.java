package cqm.semantics.ddl.common;

import cqm.finding.Finding;
import cqm.schema.SchemaChange;
import java.util.List;

/**
 * The changes and findings of a statement that may change the schema. A refused {@code CREATE} still adds a stand-in
 * for its object, marked as lent.
 */
public record DdlResult(List<SchemaChange> changes, List<Finding> findings) {
    public static final DdlResult NONE = new DdlResult(List.of(), List.of());
}
