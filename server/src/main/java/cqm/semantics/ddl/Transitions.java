package cqm.semantics.ddl;

import cqm.schema.Catalog;
import cqm.schema.Change;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.schema.WrittenTypes;
import cqm.settings.Settings;
import cqm.syntax.Ddl;
import cqm.syntax.Expr;
import cqm.syntax.Name;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Says what a statement does to the schema. */
public final class Transitions {
    private Transitions() {}

    public static Transition of(Segment segment, Catalog catalog, Settings settings) {
        Statement statement = segment.statement();
        if (statement instanceof Statement.Use use) {
            return change(new Change.Use(use.keyspace().value()));
        }
        if (statement instanceof Ddl.CreateKeyspace create) {
            return put(new Keyspace(
                    ObjectName.ofKeyspace(create.name().value()),
                    options(create.options()),
                    false,
                    new Origin(segment, create.name().span())));
        }
        if (statement instanceof Ddl.CreateType create) {
            ObjectName name = catalog.resolve(create.name());
            Map<String, CqlType> fields = new LinkedHashMap<>();
            create.fields().forEach(f -> fields.put(f.name().value(), WrittenTypes.of(f.type(), name.keyspace())));
            return put(new UserType(
                    name,
                    fields,
                    !segment.errors().isEmpty(),
                    new Origin(segment, create.name().name().span())));
        }
        if (statement instanceof Ddl.CreateTable create) {
            Table table = table(create, segment, catalog.resolve(create.name()));
            return put(segment.errors().isEmpty() ? table : table.lent(true));
        }
        if (statement instanceof Ddl.CreateIndex create && create.targets().size() == 1) {
            Table table = catalog.table(create.table());
            return table == null ? Transition.NONE : put(indexed(table, create));
        }
        return Transition.NONE;
    }

    private static Table indexed(Table table, Ddl.CreateIndex create) {
        Ddl.IndexTarget target = create.targets().get(0);
        Column column = table.column(target.column().value());
        String using = create.using() == null ? "" : create.using().text().toLowerCase(Locale.ROOT);
        Index.Kind kind =
                using.isEmpty() ? Index.Kind.LEGACY : using.contains("sasi") ? Index.Kind.SASI : Index.Kind.SAI;
        boolean values = target.kind() == Ddl.IndexTarget.Kind.PLAIN
                && column != null
                && column.type().isCollection();
        List<Index> all = new ArrayList<>(table.indexes());
        all.add(new Index(
                create.name() == null ? "" : create.name().value(),
                target.column().value(),
                values ? Ddl.IndexTarget.Kind.VALUES : target.kind(),
                kind,
                Map.of(),
                null));
        return table.withIndexes(all);
    }

    private static Table table(Ddl.CreateTable create, Segment segment, ObjectName name) {
        Map<String, Column> declared = new LinkedHashMap<>();
        for (Ddl.ColumnDefinition c : create.columns()) {
            declared.put(
                    c.name().value(),
                    new Column(
                            c.name().value(),
                            WrittenTypes.of(c.type(), name.keyspace()),
                            c.isStatic() ? Column.Role.STATIC : Column.Role.REGULAR,
                            false,
                            c.notes(),
                            new Origin(segment, c.name().span())));
        }
        List<Column> columns = new ArrayList<>();
        for (Ddl.PrimaryKey key : create.keys()) {
            for (Name part : Stream.concat(key.partition().stream(), key.clustering().stream())
                    .toList()) {
                Column column = declared.remove(part.value());
                if (column != null) {
                    columns.add(column.withRole(
                            key.partition().contains(part) ? Column.Role.PARTITION : Column.Role.CLUSTERING,
                            create.properties().clusteringOrder().stream()
                                    .anyMatch(o ->
                                            o.descending() && o.column().value().equals(part.value()))));
                }
            }
        }
        columns.addAll(declared.values());
        return Table.of(
                name,
                columns,
                options(create.properties().options()),
                segment.notes(),
                new Origin(segment, create.name().name().span()));
    }

    private static Map<String, Expr> options(List<Ddl.Option> written) {
        Map<String, Expr> options = new LinkedHashMap<>();
        written.forEach(option -> options.put(option.name().value(), option.value()));
        return options;
    }

    private static Transition put(SchemaObject object) {
        return change(new Change.Put(object));
    }

    private static Transition change(Change change) {
        return new Transition(List.of(change), List.of());
    }
}
