package cqm.model.script;

import cqm.model.Model;
import cqm.model.QueryTable;
import cqm.model.meaning.MeaningRecords;
import cqm.model.table.TableLayout;
import cqm.print.SchemaPrinter;
import cqm.print.TablePrinter;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.TypeResolver;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Prints a model's schema as a script for cqlsh: the model's own CQL as written, and then the tables and types that it
 * lacks.
 */
public final class SchemaScript {
    private final Model model;
    private final Catalog catalog;
    private final Set<Segment> own;
    private final Map<String, Table> pending = new LinkedHashMap<>();
    private final Set<ObjectName> printedTypes = new HashSet<>();
    private final StringJoiner text = new StringJoiner("\n\n", "", "\n");
    private String keyspace = "";

    private SchemaScript(Model model, List<Segment> segments, Catalog catalog) {
        this.model = model;
        this.catalog = catalog;
        this.own = Set.copyOf(segments);
    }

    /** {@code segments} are those of the model's files, in the order that they run; {@code catalog} is their outcome. */
    public static String of(Model model, List<Segment> segments, Catalog catalog) {
        SchemaScript script = new SchemaScript(model, segments, catalog);
        script.text.add(GeneratedHeader.TEXT);
        for (TableLayout layout : QueryTable.layouts(model.homes(), catalog)) {
            if (!layout.isWritten() || !script.isOwn(layout.table().origin())) {
                script.pending.put(layout.name(), MeaningRecords.addTo(layout.table(), layout));
            }
        }
        Map<Boolean, List<Segment>> byKind = segments.stream()
                .collect(Collectors.partitioningBy(segment -> segment.statement() instanceof Ddl.CreateKeyspace
                        || (segment.statement() instanceof Ddl.Drop drop && drop.kind() == Ddl.Drop.Kind.KEYSPACE)));
        byKind.getOrDefault(true, List.of()).forEach(script::copy);
        script.use(model.keyspace());
        byKind.getOrDefault(false, List.of()).forEach(script::copy);
        script.use(model.keyspace());
        List.copyOf(script.pending.keySet()).forEach(script::supply);
        return script.text.toString();
    }

    private boolean isOwn(@Nullable Origin origin) {
        return origin != null && own.contains(origin.segment());
    }

    private void use(String name) {
        if (!name.equals(keyspace) && !name.isEmpty()) {
            keyspace = name;
            text.add("USE " + Identifiers.quote(name) + ";");
        }
    }

    private void copy(Segment segment) {
        Statement statement = segment.statement();
        QueryTable home = model.homeUnder(statement);
        if (statement instanceof Statement.Use use) {
            use(use.keyspace().value());
        } else if (home != null) {
            supply(home.name().name());
        } else if (statement instanceof Ddl.CreateTable create) {
            create.columns().forEach(column -> supply(TypeResolver.of(column.type(), keyspace)));
        } else if (statement instanceof Ddl.CreateType create) {
            create.fields().forEach(field -> supply(TypeResolver.of(field.type(), keyspace)));
        }
        if (statement instanceof Ddl) {
            String source = MeaningRecords.addTo(segment, model, catalog);
            // The record goes inside the statement, so the statement's end moves by its length.
            int end = statement.span().end() + source.length() - segment.text().length();
            String rest = source.substring(end);
            String whole = rest.stripLeading().startsWith(";") ? source : source.substring(0, end) + ";" + rest;
            text.add(whole.strip().lines().collect(Collectors.joining("\n")));
        }
    }

    /** Prints the table and its indexes, if it is derived or written in another file, and is not printed yet. */
    private void supply(String name) {
        Table table = pending.remove(name);
        if (table != null) {
            table.columns().values().forEach(column -> supply(column.type()));
            text.add(TablePrinter.print(table, keyspace.isEmpty() ? model.keyspace() : keyspace));
            table.indexes().stream()
                    .filter(index -> !isOwn(index.origin()))
                    .forEach(index -> text.add(SchemaPrinter.create(index, table.name()) + ";"));
        }
    }

    /** Prints the user types within this type that a file outside the model defines. */
    private void supply(CqlType type) {
        type.parts().forEach(this::supply);
        UserType definition = type instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null;
        if (definition != null && !isOwn(definition.origin()) && printedTypes.add(definition.name())) {
            definition.fields().values().forEach(this::supply);
            text.add(TablePrinter.print(definition, keyspace));
        }
    }
}
