package cqm.semantics.ddl.common;

import cqm.finding.Finding;
import cqm.schema.SchemaChange;
import java.util.List;

/**
 * The result of checking a DDL statement: its findings, and its changes to the schema. A refused {@code CREATE} still
 * adds a stand-in for its object, marked as lent, so that later statements can be checked.
 */
public record DdlResult(List<SchemaChange> changes, List<Finding> findings) {
    public static final DdlResult NONE = new DdlResult(List.of(), List.of());
}
