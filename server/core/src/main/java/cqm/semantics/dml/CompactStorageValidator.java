package cqm.semantics.dml;

import cqm.finding.RefusedException;
import cqm.schema.Table;
import cqm.semantics.restrictions.KeyWording;
import cqm.semantics.restrictions.WriteRestrictions;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;

/** Checks the writes that {@code COMPACT STORAGE} forbids. Such a table cannot store a row without a value. */
final class CompactStorageValidator {
    private CompactStorageValidator() {}

    /**
     * Returns true for a compact table without clustering columns. Cassandra stores its columns as static ones, beside
     * a hidden clustering column.
     */
    static boolean isAllStatic(Table table) {
        return table.storage() == Table.Storage.COMPACT && table.clustering().isEmpty();
    }

    /** Runs the checks that Cassandra makes when it prepares the statement. */
    static void check(Dml.Modification statement, Table table) {
        if (!isAllStatic(table)) {
            return;
        }
        if (statement instanceof Dml.Insert insert && insert.json() != null) {
            throw refuse(insert, "has no clustering columns, so it cannot take INSERT JSON");
        }
        if (statement instanceof Dml.Delete delete
                && delete.subjects().isEmpty()
                && delete.conditions().isPresent()) {
            throw refuse(statement, "has no clustering columns, so a conditional DELETE must name its columns");
        }
        requireValue(statement, table);
    }

    /** Runs the checks that Cassandra makes when it writes the row. */
    static void checkRow(Dml.Modification statement, Table table, WriteRestrictions plan) {
        if (table.storage() != Table.Storage.COMPACT) {
            return;
        }
        if (table.columns().size() > table.primaryKey().size()) {
            requireValue(statement, table);
        }
        if (table.clustering().size() == 1
                && plan.namesWholeRows()
                && plan.clusteringValues().stream().anyMatch(value -> value.size() == 0)) {
            throw refuse(statement, "cannot have an empty " + KeyWording.list(table.clustering()));
        }
    }

    private static void requireValue(Dml.Modification statement, Table table) {
        if (statement instanceof Dml.Insert insert
                && insert.json() == null
                && insert.columns().stream()
                        .map(name -> table.column(name.value()))
                        .allMatch(column -> column != null && column.isKey())) {
            throw refuse(insert, "needs a value outside the primary key in each row");
        }
    }

    private static RefusedException refuse(Dml.Modification statement, String cause) {
        return new RefusedException(StatementRuleId.COMPACT_WRITE_UNSUPPORTED.error(
                statement.table().span(),
                "The compact table " + Identifiers.code(statement.table().name().value()) + " " + cause + "."));
    }
}
