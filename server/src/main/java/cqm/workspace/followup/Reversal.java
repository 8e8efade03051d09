package cqm.workspace.followup;

import cqm.print.SchemaPrinter;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.Alteration;
import cqm.syntax.Ddl;
import cqm.syntax.Expr;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import cqm.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the statement of a down migration that undoes a statement which cqm has written. */
public final class Reversal {
    /** Cassandra's defaults for the options that fixes set. */
    private static final Map<String, String> DEFAULTS =
            Map.of("default_time_to_live", "0", "gc_grace_seconds", "864000");

    private Reversal() {}

    /**
     * Empty if the statement cannot be undone.
     *
     * @param before the schema before the migration
     */
    public static String of(Statement statement, Catalog before) {
        if (statement instanceof Ddl.CreateTable create) {
            return "DROP TABLE " + cql(create.name()) + ";";
        } else if (statement instanceof Ddl.CreateView create) {
            return "DROP MATERIALIZED VIEW " + cql(create.name()) + ";";
        } else if (statement instanceof Ddl.CreateType create) {
            return "DROP TYPE " + cql(create.name()) + ";";
        } else if (statement instanceof Ddl.CreateIndex create) {
            return on(create.table()).dropIndex(indexName(create));
        } else if (statement instanceof Ddl.Drop drop && drop.kind() == Ddl.Drop.Kind.INDEX) {
            return restoredIndex(drop.name(), before);
        } else if (statement instanceof Ddl.AlterType alter && alter.alteration() instanceof Alteration.Rename rename) {
            return "ALTER TYPE " + cql(alter.name()) + " RENAME " + backwards(rename) + ";";
        } else if (statement instanceof Ddl.AlterTable alter) {
            Table table = before.table(alter.name());
            return table == null ? "" : of(alter, table);
        }
        return "";
    }

    private static String of(Ddl.AlterTable alter, Table before) {
        Statements write = on(alter.name());
        if (alter.alteration() instanceof Alteration.Add add) {
            List<String> names = add.columns().stream()
                    .map(column -> column.name().written())
                    .toList();
            return "ALTER TABLE " + cql(alter.name()) + " DROP "
                    + (names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")") + ";";
        } else if (alter.alteration() instanceof Alteration.Remove remove
                && remove.columns().size() == 1) {
            Column column = before.column(remove.columns().get(0).value());
            return column == null ? "" : write.add(column);
        } else if (alter.alteration() instanceof Alteration.Rename rename) {
            return "ALTER TABLE " + cql(alter.name()) + " RENAME " + backwards(rename) + ";";
        } else if (alter.alteration() instanceof Alteration.SetOptions set) {
            List<String> options = new ArrayList<>();
            for (Ddl.Option option : set.options()) {
                String name = option.name().value();
                Expr value = before.options().get(name);
                if (value != null) {
                    options.add(SchemaPrinter.option(name, value));
                } else if (DEFAULTS.containsKey(name)) {
                    options.add(name + " = " + DEFAULTS.get(name));
                }
            }
            return options.isEmpty() ? "" : write.set(options);
        }
        return "";
    }

    private static String backwards(Alteration.Rename rename) {
        return rename.pairs().stream()
                .map(pair -> pair.to().written() + " TO " + pair.from().written())
                .collect(Collectors.joining(" AND "));
    }

    /** Cassandra names an index after its table and column, unless the statement names it. */
    private static String indexName(Ddl.CreateIndex create) {
        Name name = create.name();
        String column = create.targets().size() == 1
                ? "_" + create.targets().get(0).column().value()
                : "";
        return name != null ? name.value() : (create.table().name().value() + column + "_idx").replaceAll("\\W", "");
    }

    private static String restoredIndex(QualifiedName name, Catalog before) {
        ObjectName dropped = before.resolve(name);
        return before.all(Table.class).stream()
                .filter(table -> table.name().mayBeIn(dropped.keyspace()))
                .flatMap(table -> table.indexes().stream()
                        .filter(index -> index.name().equals(dropped.name()))
                        .map(index -> on(name, table).create(index)))
                .findFirst()
                .orElse("");
    }

    private static Statements on(QualifiedName inKeyspace, Table table) {
        return new Statements(
                new ObjectName(
                        ObjectName.of(inKeyspace, "").keyspace(), table.name().name()),
                "");
    }

    private static Statements on(QualifiedName table) {
        return new Statements(ObjectName.of(table, ""), "");
    }

    private static String cql(QualifiedName name) {
        return ObjectName.of(name, "").cql("");
    }
}
