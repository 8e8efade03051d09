package cqm.diff;

import cqm.diff.schema.UserTypeDependencies;
import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.MigrationStep;
import cqm.print.IndexPrinter;
import cqm.print.SchemaPrinter;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes, for {@code cqm diff}, the step-by-step plan to replace a table or type that Cassandra cannot alter. The old
 * and the new version exist side by side for a while, so the new one gets another name.
 */
record RebuildPlans(WholeSchema before, WholeSchema after) {
    private static final int INDENT = 3;

    MigrationStep table(TableChange change, String obstacle) {
        Table old = change.before();
        Table now = change.after();
        String suffix = freeSuffix(Table.class, now.name());
        ObjectName fresh = suffixed(now.name(), suffix);
        List<String> creations = new ArrayList<>(List.of(SchemaPrinter.create(renamed(now, suffix))));
        now.indexes().forEach(index -> creations.add(new IndexPrinter(index).create(index.name() + suffix, fresh)));
        views(now, after).forEach(view -> creations.add(SchemaPrinter.create(renamed(view, suffix))));
        List<String> drops = Stream.concat(views(old, before), Stream.of(old))
                .map(table -> TableChange.drop(table).cql())
                .toList();
        return new MigrationStep.Advice(old.name().cql("") + " cannot be altered: " + obstacle + "\n"
                + instead(change.hasSameKey() ? "members in the model" : "key columns", change.renames())
                + "1. Create the new table. It cannot be renamed later, so use this name in the schema too.\n"
                + statements(creations)
                + "2. Dual writes: make the application write to both tables.\n"
                + "3. Backfill: " + backfill(change) + "\n"
                + "4. Switch reads to " + fresh.cql("") + ", then stop writing to the old table.\n"
                + "5. Drop the old table.\n"
                + statements(drops));
    }

    private static String backfill(TableChange change) {
        if (change.meaning().isModelled()) {
            return change.after().isCounter()
                    ? "count what was stored before the dual writes began, as the model now says, and add that."
                    : "write each row that the model now asks for, under its new key, with its source's write time and TTL.";
        }
        return change.after().isCounter()
                ? "add to each new counter what the old one held when the dual writes began."
                : "copy each row with its write time and TTL, so that it overwrites no newer write.";
    }

    MigrationStep type(UserType old, UserType now, String obstacle) {
        ObjectName fresh = suffixed(now.name(), freeSuffix(UserType.class, now.name()));
        List<String> tables = before.all(Table.class).stream()
                .filter(table -> table.source() == null)
                .filter(table -> table.columns().values().stream()
                        .anyMatch(column -> UserTypeDependencies.holds(column.type(), old.name(), before)))
                .map(table -> table.name().cql(""))
                .toList();
        return new MigrationStep.Advice("The type " + old.name().cql("") + " cannot be altered: " + obstacle + "\n"
                + instead("fields", renames(old, now))
                + "1. Create the new type. It cannot be renamed later, so use this name in the schema too.\n"
                + statements(List.of(SchemaPrinter.create(new UserType(fresh, now.fields(), false, null))))
                + (tables.isEmpty()
                        ? "2. No table holds the old type, so there are no rows to move.\n"
                        : "2. Compare the schemas again, for the plan for " + Prose.and(tables) + ":\n"
                                + "   a new table, dual writes, a backfill and a switch.\n")
                + "3. Drop the old type.\n"
                + statements(List.of("DROP TYPE " + old.name().cql(""))));
    }

    private static List<String> renames(UserType old, UserType now) {
        List<String> from = List.copyOf(old.fields().keySet());
        List<String> to = List.copyOf(now.fields().keySet());
        // A field that is still there under its own name has moved, and was not renamed.
        boolean hasMoved =
                from.stream().anyMatch(field -> to.contains(field) && to.indexOf(field) != from.indexOf(field));
        if (hasMoved
                || !List.copyOf(old.fields().values())
                        .equals(List.copyOf(now.fields().values()))) {
            return List.of();
        }
        return List.of(IntStream.range(0, from.size())
                .filter(i -> !from.get(i).equals(to.get(i)))
                .mapToObj(i -> Identifiers.quote(from.get(i)) + " TO " + Identifiers.quote(to.get(i)))
                .collect(Collectors.joining(" AND ", "ALTER TYPE " + old.name().cql("") + " RENAME ", "")));
    }

    /** A comparison cannot tell a rename from a replacement, so the plan offers both. */
    private static String instead(String parts, List<String> renames) {
        return renames.isEmpty()
                ? ""
                : "If the " + parts + " have only been renamed, run this and compare again:\n" + statements(renames)
                        + "Otherwise:\n";
    }

    private static String statements(List<String> statements) {
        return statements.stream()
                .map(cql -> MigrationStep.format(cql).indent(INDENT))
                .collect(Collectors.joining());
    }

    private static Stream<Table> views(Table base, WholeSchema schema) {
        return base.views().stream()
                .map(view -> schema.find(Table.class, new ObjectName(base.name().keyspace(), view)))
                .filter(Objects::nonNull);
    }

    private String freeSuffix(Class<? extends SchemaObject> kind, ObjectName name) {
        return IntStream.iterate(2, version -> version + 1)
                .mapToObj(version -> "_v" + version)
                .filter(suffix -> before.find(kind, suffixed(name, suffix)) == null
                        && after.find(kind, suffixed(name, suffix)) == null)
                .findFirst()
                .orElseThrow();
    }

    private static ObjectName suffixed(ObjectName name, String suffix) {
        return new ObjectName(name.keyspace(), name.name() + suffix);
    }

    private static Table renamed(Table table, String suffix) {
        Map<String, Expr> options = new LinkedHashMap<>(table.options());
        options.remove("id");
        Table copy = Table.of(
                        suffixed(table.name(), suffix),
                        List.copyOf(table.columns().values()),
                        options,
                        table.notes(),
                        table.origin())
                .withStorage(table.storage());
        Table.Source source = table.source();
        return source == null
                ? copy
                : copy.withSource(
                        new Table.Source(suffixed(source.base(), suffix), source.selectsAll(), source.where()));
    }
}
