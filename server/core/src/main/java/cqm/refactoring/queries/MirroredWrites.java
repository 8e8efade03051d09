package cqm.refactoring.queries;

import cqm.model.table.SelectDerivation;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.restrictions.KeyWording;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the statements that make the same change to a copy of a table as one write makes to the table itself. */
final class MirroredWrites {
    /** The functions that return a different value at each call, spelled without their underscores. */
    private static final Set<String> UNREPEATABLE =
            Set.of("uuid", "now", "currenttimeuuid", "currenttimestamp", "currentdate", "currenttime");

    sealed interface Result {}

    /**
     * The statements for the copy, without semicolons. There are none if the write changes nothing that the copy holds.
     */
    record Statements(List<String> texts) implements Result {}

    /** {@code advice} says why the write cannot simply be repeated, and what to do instead. */
    record Obstacle(String advice) implements Result {}

    private static final Statements NOTHING = new Statements(List.of());

    private final Dml.OnTable write;
    private final String text;
    private final Table original;
    private final Table copy;

    private MirroredWrites(Dml.OnTable write, String text, Table original, Table copy) {
        this.write = write;
        this.text = text;
        this.original = original;
        this.copy = copy;
    }

    /** Works out the copy's statements for a write. {@code text} is the source text of the write's segment. */
    static Result of(Dml.OnTable write, String text, Table original, Table copy) {
        MirroredWrites mirror = new MirroredWrites(write, text, original, copy);
        if (write instanceof Dml.Insert insert) {
            return mirror.insert(insert);
        } else if (write instanceof Dml.Update update) {
            return mirror.update(update);
        } else if (write instanceof Dml.Delete delete) {
            return mirror.delete(delete);
        }
        return write instanceof Dml.Truncate ? new Statements(List.of("TRUNCATE " + mirror.copyName())) : NOTHING;
    }

    /** The values that a write gives, in its columns, conditions and {@code USING} clause, with all their parts. */
    static List<Expr> valuesIn(Dml.OnTable write) {
        List<@Nullable Expr> values = new ArrayList<>();
        write.where().forEach(relation -> values.add(relation.value()));
        if (write instanceof Dml.Modification modification) {
            values.add(modification.using().ttl());
            values.add(modification.using().timestamp());
        }
        if (write instanceof Dml.Insert insert) {
            values.addAll(insert.values());
        } else if (write instanceof Dml.Update update) {
            update.assignments().forEach(assignment -> {
                values.add(assignment.value());
                values.add(elementOf(assignment.subject()));
            });
        } else if (write instanceof Dml.Delete delete) {
            delete.subjects().forEach(subject -> values.add(elementOf(subject)));
        }
        List<Expr> parts = new ArrayList<>();
        values.forEach(value -> ExprWalker.walk(value, parts::add));
        return parts;
    }

    private static @Nullable Expr elementOf(ColumnReference subject) {
        return subject instanceof ColumnReference.Element element ? element.key() : null;
    }

    private Result insert(Dml.Insert insert) {
        if (insert.json() != null || insert.columns().size() != insert.values().size()) {
            return new Obstacle("Its values are not listed column by column. Insert the same row into the copy.");
        }
        Map<String, Expr> given = new LinkedHashMap<>();
        for (int i = 0; i < insert.columns().size(); i++) {
            given.put(insert.columns().get(i).value(), insert.values().get(i));
        }
        return inserts(given, insert);
    }

    /**
     * The inserts for the copy. If it is keyed by the elements of collections, there is one for each combination of
     * elements.
     */
    private Result inserts(Map<String, Expr> given, Dml.Modification modification) {
        List<Column> missing = copy.primaryKey().stream()
                .filter(column -> isAbsent(given.get(sourceOf(column))))
                .toList();
        if (!missing.isEmpty()) {
            return new Obstacle("It gives no value for " + KeyWording.list(missing) + ", which the copy's key needs."
                    + " Add that, and insert the row into the copy too.");
        }
        List<Column> statics = copy.columns().values().stream()
                .flatMap(column -> Stream.ofNullable(original.column(sourceOf(column))))
                .filter(column -> column.isStatic() && !given.containsKey(column.name()))
                .toList();
        if (!statics.isEmpty()) {
            return new Obstacle(KeyWording.are(statics) + " static, so a new row shares its partition's value."
                    + " Read that first, and insert it into the copy with the row.");
        }
        Map<String, List<Expr>> columns = new LinkedHashMap<>();
        for (Map.Entry<String, Expr> entry : given.entrySet()) {
            for (Column column : copy.columns().values()) {
                if (sourceOf(column).equals(entry.getKey())) {
                    List<Expr> values = valuesOf(column, entry.getValue());
                    if (values == null) {
                        return new Obstacle("The copy has a row for each element of " + Identifiers.code(entry.getKey())
                                + ". Insert each of those rows too.");
                    }
                    columns.put(column.name(), values);
                }
            }
        }
        List<String> rows = List.of("");
        for (List<Expr> values : columns.values()) {
            rows = rows.stream()
                    .flatMap(row ->
                            values.stream().map(value -> (row.isEmpty() ? "" : row + ", ") + written(value.span())))
                    .toList();
        }
        String start = "INSERT INTO " + copyName() + " ("
                + joined(List.copyOf(columns.keySet()), Identifiers::quote, ", ") + ")";
        return checked(
                rows.stream()
                        .map(row -> start + " VALUES (" + row + ")" + using(modification.using()))
                        .toList(),
                columns.keySet().stream(),
                columns.values().stream().flatMap(List::stream).map(Expr::span));
    }

    /**
     * The values for the copy's column, given the value of its source column. Null if a collection's elements are not
     * written out.
     */
    private @Nullable List<Expr> valuesOf(Column column, Expr value) {
        SelectDerivation.Source source = SelectDerivation.sourceOf(column, original);
        if (source == null || source.part() == SelectDerivation.Part.WHOLE) {
            return List.of(value);
        } else if (value instanceof Expr.SetOf set) {
            return set.elements();
        } else if (value instanceof Expr.ListOf list) {
            return list.elements();
        } else if (value instanceof Expr.MapOf map) {
            return map.entries().stream()
                    .map(entry -> source.part() == SelectDerivation.Part.KEYS ? entry.key() : entry.value())
                    .toList();
        }
        return null;
    }

    private Result update(Dml.Update update) {
        List<Dml.Assignment> kept = update.assignments().stream()
                .filter(assignment -> isCopied(assignment.subject().column()))
                .toList();
        if (kept.isEmpty()) {
            return rowsCreatedBy(update);
        }
        return change(
                "UPDATE " + copyName() + using(update.using()) + " SET "
                        + joined(kept, each -> written(each.span()), ", "),
                kept.stream().map(Dml.Assignment::subject).toList(),
                kept.stream().map(Dml.Assignment::span));
    }

    /**
     * Handles an UPDATE that sets no copied column. It can still create a row, which the copy needs if the WHERE clause
     * gives its key.
     */
    private Result rowsCreatedBy(Dml.Update update) {
        if (!lackingInWhere().isEmpty() || update.assignments().stream().allMatch(each -> isAbsent(each.value()))) {
            return NOTHING;
        }
        Map<String, Expr> key = new LinkedHashMap<>();
        for (Relation relation : update.where()) {
            if (relation.operator() != Operator.EQUAL || !(relation.subject() instanceof ColumnReference.Whole whole)) {
                return new Obstacle(
                        "It creates each of its rows that does not exist. Insert their keys into the copy.");
            }
            key.put(whole.column().value(), relation.value());
        }
        return inserts(key, update);
    }

    private Result delete(Dml.Delete delete) {
        List<ColumnReference.Single> kept = delete.subjects().stream()
                .filter(subject -> isCopied(subject.column()))
                .toList();
        if (kept.isEmpty() && !delete.subjects().isEmpty()) {
            return NOTHING;
        }
        return change(
                "DELETE " + joined(kept, each -> written(each.span()), ", ") + (kept.isEmpty() ? "" : " ") + "FROM "
                        + copyName() + using(delete.using()),
                kept,
                kept.stream().map(ColumnReference::span));
    }

    /**
     * Builds an UPDATE or DELETE for the copy with the same WHERE clause, which works only if that clause gives the
     * copy's key.
     */
    private Result change(String start, List<ColumnReference.Single> subjects, Stream<Span> repeated) {
        List<String> changed =
                subjects.stream().map(subject -> subject.column().value()).toList();
        List<Column> moved = copy.primaryKey().stream()
                .filter(column -> changed.contains(sourceOf(column)))
                .toList();
        if (!moved.isEmpty()) {
            return new Obstacle(
                    "It changes " + KeyWording.list(moved) + ", which is part of the copy's key. Read the row"
                            + " first, then delete it from the copy under its old key and insert it under any new one.");
        }
        List<Column> lacking = lackingInWhere();
        // A DELETE of whole rows may leave out the last clustering columns.
        if (!lacking.isEmpty() && (!subjects.isEmpty() || lacking.stream().anyMatch(copy.partitionKey()::contains))) {
            return new Obstacle("It does not give " + KeyWording.list(lacking) + ", which the copy's key needs."
                    + " Read the row first, then make the same change to the copy.");
        }
        return checked(
                List.of(start + " WHERE " + joined(write.where(), each -> written(each.span()), " AND ")),
                changed.stream(),
                Stream.concat(repeated, write.where().stream().map(Relation::span)));
    }

    /** Returns the statements, or an obstacle if they write a static column or repeat a call such as {@code now()}. */
    private Result checked(List<String> statements, Stream<String> columns, Stream<Span> repeated) {
        List<Column> statics = columns.flatMap(name -> Stream.ofNullable(original.column(name)))
                .filter(Column::isStatic)
                .toList();
        if (!statics.isEmpty()) {
            return new Obstacle(KeyWording.are(statics) + " static, so the value belongs to every row of the partition."
                    + " Write it to each of those rows in the copy.");
        }
        List<Span> spans = repeated.toList();
        for (Expr value : valuesIn(write)) {
            if (value instanceof Expr.Call call
                    && UNREPEATABLE.contains(call.function().name().value().replace("_", ""))
                    && spans.stream().anyMatch(span -> span.touches(call.span()))) {
                return new Obstacle("`" + written(call.span()) + "` would give the copy a different value."
                        + " Make the value in the application, and write it to both tables.");
            }
        }
        return new Statements(statements);
    }

    /** The columns of the copy's key whose values the WHERE clause does not list. */
    private List<Column> lackingInWhere() {
        Set<String> named = write.where().stream()
                .filter(relation -> !relation.operator().isRange())
                .flatMap(relation -> relation.subject().columns().stream())
                .map(Name::value)
                .collect(Collectors.toSet());
        return copy.primaryKey().stream()
                .filter(column -> !named.contains(column.name()))
                .toList();
    }

    private boolean isCopied(Name column) {
        return copy.columns().values().stream().anyMatch(each -> sourceOf(each).equals(column.value()));
    }

    /** The name of the original's column from which this one of the copy is filled. */
    private String sourceOf(Column column) {
        SelectDerivation.Source source = SelectDerivation.sourceOf(column, original);
        return source == null ? column.name() : source.column();
    }

    private static boolean isAbsent(@Nullable Expr value) {
        return value == null || (value instanceof Expr.Literal literal && literal.kind() == Expr.Literal.Kind.NULL);
    }

    /** The copy's name as CQL, with the keyspace exactly as the write has it, if it has one. */
    private String copyName() {
        Name keyspace = write.table().keyspace();
        return (keyspace == null ? "" : keyspace.written() + ".")
                + Identifiers.quote(copy.name().name());
    }

    private String using(Dml.Using using) {
        List<String> clauses = new ArrayList<>();
        if (using.ttl() != null) {
            clauses.add("TTL " + written(using.ttl().span()));
        }
        if (using.timestamp() != null) {
            clauses.add("TIMESTAMP " + written(using.timestamp().span()));
        }
        return clauses.isEmpty() ? "" : " USING " + String.join(" AND ", clauses);
    }

    private String written(Span span) {
        return span.in(text);
    }

    private static <T> String joined(List<T> items, Function<T, String> spelling, String separator) {
        return items.stream().map(spelling).collect(Collectors.joining(separator));
    }
}
