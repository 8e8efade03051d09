package cqm.ide.completion;

import cqm.ide.completion.Suggestion.Kind;
import cqm.parse.grammar.ExpectedName;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.Word;
import cqm.print.KeyRoles;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggests columns and fields, in the order that the clause needs them. */
final class ColumnSuggestions {
    private static final int MOST_TABLES_GUESSED = 50;

    private final CompletionRequest request;

    ColumnSuggestions(CompletionRequest request) {
        this.request = request;
    }

    List<Suggestion> of(ExpectedName slot) {
        if (request.context().statement() instanceof Ddl.CreateTable create
                && !request.before().stream().anyMatch(word -> word.is("view"))) {
            return ofNewTable(slot, create);
        }
        Table table = request.table();
        if (slot == ExpectedName.FIELD) {
            return fields(table);
        }
        if (table == null) {
            return slot == ExpectedName.SELECTED_COLUMN && request.nameAfter("from") == null ? ofAnyTable() : List.of();
        }
        Stream<Column> all = table.columns().values().stream();
        Stream<Column> chosen =
                switch (slot) {
                    case RESTRICTED_COLUMN -> restrictable(table);
                    case ORDERED_COLUMN -> unused(orderable(table), request.since("by"));
                    case INSERTED_COLUMN ->
                        unused(
                                all,
                                request.words().stream()
                                        .dropWhile(word -> !word.is("("))
                                        .takeWhile(word -> !word.is(")"))
                                        .toList());
                    case CHANGED_COLUMN -> changeable(all);
                    case KEY_COLUMN -> unused(all, request.since("primary"));
                    case COLUMN -> alterable(all);
                    default -> all;
                };
        return chosen.map(column -> suggestion(table, column)).toList();
    }

    /**
     * The columns to offer in a WHERE clause, in key order, so that missing partition key columns come before the next
     * clustering column.
     */
    private Stream<Column> restrictable(Table table) {
        List<Word> inToken = request.since("token");
        if (!inToken.isEmpty() && inToken.stream().noneMatch(word -> word.is(")"))) {
            return unused(table.partitionKey().stream(), inToken);
        }
        List<Word> clause =
                request.words().stream().dropWhile(word -> !word.is("where")).toList();
        Set<String> fixed = new HashSet<>();
        Set<String> bounded = new HashSet<>();
        for (int i = 1; i < clause.size(); i++) {
            if (clause.get(i).isAny("=", "in")) {
                fixed.add(clause.get(i - 1).name().value());
            } else if (clause.get(i).isAny("<", "<=", ">", ">=")) {
                bounded.add(clause.get(i - 1).name().value());
            }
        }
        boolean keysOnly = request.startsWith("update", "delete");
        return table.columns().values().stream()
                .filter(column -> !fixed.contains(column.name()) && (column.isKey() || !keysOnly))
                .sorted(Comparator.comparing(
                        column -> !column.isKey() && !bounded.contains(column.name()) && !isIndexed(table, column)));
    }

    /** After {@code c =}, the only column allowed is {@code c} itself, as in {@code c = c + 1}. */
    private Stream<Column> changeable(Stream<Column> all) {
        CursorContext cursor = request.cursor();
        return all.filter(column -> !column.isKey()
                && (!cursor.previous(1).isAny("=", "+=", "-=")
                        || column.name().equals(cursor.previous(2).name().value())));
    }

    /** Only key columns can be renamed, and only the others dropped. */
    private Stream<Column> alterable(Stream<Column> all) {
        boolean renames = request.before().stream().anyMatch(word -> word.is("rename"));
        boolean drops = request.before().stream().anyMatch(word -> word.is("drop"));
        return all.filter(column -> column.isKey() ? !drops : !renames);
    }

    private Stream<Column> orderable(Table table) {
        boolean grouping = request.since("group").size() == request.since("by").size() + 1;
        Stream<Column> vectors =
                table.columns().values().stream().filter(column -> column.type() instanceof CqlType.VectorOf);
        return grouping ? table.primaryKey().stream() : Stream.concat(table.clustering().stream(), vectors);
    }

    private static boolean isIndexed(Table table, Column column) {
        return table.indexes().stream().anyMatch(index -> index.column().equals(column.name()));
    }

    private static Stream<Column> unused(Stream<Column> columns, List<Word> listed) {
        Set<String> used = valuesOf(listed);
        return columns.filter(column -> !used.contains(column.name()));
    }

    private static Set<String> valuesOf(List<Word> words) {
        return words.stream()
                .filter(Word::isName)
                .map(word -> word.name().value())
                .collect(Collectors.toSet());
    }

    private List<Suggestion> ofNewTable(ExpectedName slot, Ddl.CreateTable create) {
        List<Word> listed = slot == ExpectedName.KEY_COLUMN ? request.since("primary") : request.since("by");
        Set<String> used = valuesOf(
                listed.subList(slot == ExpectedName.KEY_COLUMN ? Math.min(1, listed.size()) : 0, listed.size()));
        List<String> clustering = create.keys().stream()
                .flatMap(key -> key.clustering().stream())
                .map(Name::value)
                .toList();
        return create.columns().stream()
                .filter(column -> slot == ExpectedName.KEY_COLUMN
                        ? !column.isStatic()
                        : slot == ExpectedName.CLUSTERING_COLUMN
                                && clustering.contains(column.name().value()))
                .filter(column -> !used.contains(column.name().value()))
                .sorted(Comparator.comparing(column -> slot == ExpectedName.KEY_COLUMN
                        ? 0
                        : clustering.indexOf(column.name().value())))
                .map(column -> Suggestion.name(
                        Kind.COLUMN,
                        column.name().value(),
                        column.type().span().in(request.context().segment().text())))
                .toList();
    }

    /** Before {@code FROM} is typed: the columns of the tables that have all those selected so far, the latest first. */
    private List<Suggestion> ofAnyTable() {
        List<Table> tables = new ArrayList<>(request.catalog().all(Table.class));
        Collections.reverse(tables);
        Set<String> selected = valuesOf(request.before());
        IdentityHashMap<Table, Long> known = new IdentityHashMap<>();
        tables.forEach(table -> known.put(
                table, selected.stream().filter(table.columns()::containsKey).count()));
        long most = known.values().stream().max(Long::compare).orElse(0L);
        return tables.stream()
                .filter(table -> Objects.equals(known.get(table), most))
                .limit(MOST_TABLES_GUESSED)
                .flatMap(table -> table.columns().values().stream()
                        .map(column -> Suggestion.name(
                                Kind.COLUMN,
                                column.name(),
                                column.type().cql() + ", in " + table.name().name())))
                .toList();
    }

    private List<Suggestion> fields(@Nullable Table table) {
        List<Name> path = request.cursor().qualifiers();
        Column column = table == null || path.isEmpty()
                ? null
                : table.column(path.get(0).value());
        QualifiedName altered = request.startsWith("alter") ? request.nameAfter("type") : null;
        Map<String, CqlType> fields = fieldsOf(
                altered != null
                        ? new CqlType.User(request.catalog().resolve(altered), true)
                        : column == null ? null : column.type());
        for (Name step : path.subList(Math.min(1, path.size()), path.size())) {
            fields = fieldsOf(fields.get(step.value()));
        }
        return fields.entrySet().stream()
                .map(field -> Suggestion.name(
                        Kind.COLUMN, field.getKey(), field.getValue().cql()))
                .toList();
    }

    private Map<String, CqlType> fieldsOf(@Nullable CqlType type) {
        UserType found = type instanceof CqlType.User user ? request.catalog().find(UserType.class, user.name()) : null;
        return found == null ? Map.of() : found.fields();
    }

    private static Suggestion suggestion(Table table, Column column) {
        String role = column.role() == Column.Role.REGULAR ? "" : ", " + KeyRoles.describe(table, column);
        return Suggestion.name(Kind.COLUMN, column.name(), column.type().cql() + role)
                .documented(column.notes().documentation());
    }
}
