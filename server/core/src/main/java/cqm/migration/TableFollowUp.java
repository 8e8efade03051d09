package cqm.migration;

import cqm.print.SchemaPrinter;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the statements of a new migration that change a table from its current definition to the one that a quick fix
 * asks for.
 */
public record TableFollowUp(Table now, Table wanted) {
    /**
     * True if {@code ALTER} cannot make the change, because the key, the clustering order or a column's type differs.
     */
    public boolean needsNewTable() {
        return !key(now).equals(key(wanted))
                || now.columns().values().stream().anyMatch(column -> {
                    Column other = wanted.column(column.name());
                    return other != null && !TablePrinter.type(other).equals(TablePrinter.type(column));
                });
    }

    private static String key(Table table) {
        return TablePrinter.primaryKey(table) + TablePrinter.clusteringOrder(table);
    }

    /** The columns whose stored values {@link #alterations} would delete. */
    public List<String> dropped() {
        return now.columns().keySet().stream()
                .filter(name -> wanted.column(name) == null)
                .toList();
    }

    /**
     * Returns the statements in an order that Cassandra accepts. An option that {@code wanted} omits keeps its value.
     */
    public List<String> alterations(String keyspace) {
        AlterStatements write = new AlterStatements(now.name(), keyspace);
        List<String> statements = new ArrayList<>();
        missingFrom(wanted, now, write).forEach(index -> statements.add(write.dropIndex(index.name())));
        wanted.columns().values().stream()
                .filter(column -> now.column(column.name()) == null)
                .forEach(column -> statements.add(write.add(column)));
        dropped().forEach(column -> statements.add(write.drop(column)));
        List<String> changed = new ArrayList<>(options(wanted));
        changed.removeAll(options(now));
        if (!changed.isEmpty()) {
            statements.add(write.set(changed));
        }
        missingFrom(now, wanted, write).forEach(index -> statements.add(write.create(index)));
        return statements;
    }

    private static List<String> options(Table table) {
        return table.options().entrySet().stream()
                .map(option -> SchemaPrinter.option(option.getKey(), option.getValue()))
                .toList();
    }

    private static List<Index> missingFrom(Table table, Table other, AlterStatements write) {
        List<String> own = table.indexes().stream().map(write::create).toList();
        return other.indexes().stream()
                .filter(index -> !own.contains(write.create(index)))
                .toList();
    }
}
