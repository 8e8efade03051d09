package cqm.refactoring.keys;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.programs.Programs;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Relation;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a fix that changes a table's key and updates the statements that use the table. No fix is offered if a
 * statement in a CQL or model file cannot be updated.
 */
public final class ChangePrimaryKey {
    private final Table table;
    private final Dml.OnTable statement;
    private final Segment segment;
    private final List<SegmentEdit> edits;

    private ChangePrimaryKey(Table table, Dml.OnTable statement, Segment segment, List<SegmentEdit> edits) {
        this.table = table;
        this.statement = statement;
        this.segment = segment;
        this.edits = edits;
    }

    static Optional<Fix> partition(String title, Table table, List<KeyColumn> columns, RuleContext context) {
        if (columns.stream()
                .anyMatch(column -> table.column(column.name()) != null || isIndexed(column.replaces(), table))) {
            return Optional.empty();
        }
        TableEdits text = TableEdits.of(table);
        return everywhere(
                title,
                table,
                text == null ? List.of() : text.extendPartitionKey(columns),
                context,
                each -> columns.stream()
                        .allMatch(column -> column.replaces() == null
                                ? each.addToPartition(column)
                                : each.replace(column.replaces(), column)));
    }

    /** Makes a regular column the last clustering column. */
    public static Optional<Fix> clustering(Table table, Column column, RuleContext context) {
        TableEdits text = TableEdits.of(table);
        if (text == null
                || text.create().columns().stream()
                        .noneMatch(own -> own.name().value().equals(column.name()))) {
            return Optional.empty();
        }
        KeyColumn key = new KeyColumn(column.name(), column.type(), "", null, statement -> null);
        String title = "Add " + key.cql() + " to the primary key";
        return everywhere(
                title, table, text.extendClustering(column.name()), context, each -> each.addToClustering(key));
    }

    private static boolean isIndexed(@Nullable String column, Table table) {
        return table.indexes().stream().anyMatch(index -> index.column().equals(column));
    }

    private static Optional<Fix> everywhere(
            String title, Table table, List<SegmentEdit> own, RuleContext context, Predicate<ChangePrimaryKey> change) {
        List<SegmentEdit> edits = new ArrayList<>(own);
        int byHand = 0;
        for (Segment segment : context.statementsOn(table)) {
            List<SegmentEdit> needed = new ArrayList<>();
            boolean follows = StatementTables.partsOn(segment, table).stream()
                    .allMatch(part -> change.test(new ChangePrimaryKey(table, part, segment, needed)));
            if (Programs.isProgram(segment.file())) {
                // Programs are not edited, since a new marker would shift the values that they bind.
                byHand += follows && needed.isEmpty() ? 0 : 1;
            } else if (follows) {
                edits.addAll(needed);
            } else {
                return Optional.empty();
            }
        }
        String rest = byHand == 0 ? "" : ", leaving " + Prose.count(byHand, "statement") + " in programs to change";
        // A view's key must contain every key column of its table, so a table with views gets no fix.
        return table.views().isEmpty() ? Optional.of(new Fix(title + rest, false, edits)) : Optional.empty();
    }

    private boolean addToPartition(KeyColumn column) {
        if (statement instanceof Dml.Insert insert) {
            return addTo(insert, column);
        }
        String last = table.partitionKey().get(table.partitionKey().size() - 1).name();
        List<Relation> onKey = new ArrayList<>();
        for (Relation relation : statement.where()) {
            if (relation.subject() instanceof ColumnReference.Token token) {
                edit(Span.at(token.span().end() - 1), ", " + column.cql());
                if (relation.value() instanceof Expr.Call call && isToken(call)) {
                    edit(Span.at(call.span().end() - 1), ", " + marker(column));
                }
            } else if (table.partitionKey().stream().anyMatch(key -> StatementTables.isOn(relation, key.name()))) {
                onKey.add(relation);
            }
        }
        if (!onKey.isEmpty()) {
            restrict(onKey.get(onKey.size() - 1), column);
        }
        if (statement instanceof Dml.Select select) {
            select.groupBy().stream()
                    .filter(by -> isColumn(by, last))
                    .forEach(by -> edit(Span.at(by.span().end()), ", " + column.cql()));
            for (Dml.Selector selector : select.selectors()) {
                if (selector.value() instanceof Expr.Call call && isToken(call)) {
                    edit(Span.at(call.span().end() - 1), ", " + column.cql());
                }
            }
            if (select.distinct() && !select.selectors().isEmpty()) {
                edit(Span.at(select.selection().end()), ", " + column.cql());
            }
        }
        return true;
    }

    private boolean replace(String old, KeyColumn column) {
        List<Name> names = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        if (statement instanceof Dml.Insert insert) {
            names.addAll(insert.columns());
            Stream.ofNullable(StatementTables.valueOf(old, insert)).forEach(values::add);
        }
        for (Relation relation : statement.where()) {
            names.addAll(relation.subject().columns());
            if (StatementTables.isOn(relation, old)) {
                values.add(relation.value());
            }
        }
        if (statement instanceof Dml.Select select) {
            Stream.concat(select.selectors().stream().map(Dml.Selector::value), select.groupBy().stream())
                    .flatMap(value -> value instanceof Expr.Call call ? call.arguments().stream() : Stream.of(value))
                    .filter(value -> isColumn(value, old))
                    .forEach(value -> names.add(((Expr.Column) value).name()));
        }
        names.stream().filter(name -> name.value().equals(old)).forEach(name -> edit(name.span(), column.cql()));
        values.forEach(value -> edit(value.span(), value instanceof Expr.TupleOf ? marker(column) : valueOf(column)));
        return !(statement instanceof Dml.Insert insert)
                || insert.json() == null
                || insert.json() instanceof Expr.Marker;
    }

    private boolean addToClustering(KeyColumn column) {
        if (statement instanceof Dml.Insert insert) {
            return StatementTables.valueOf(column.name(), insert) != null
                    || insert.json() != null
                    || addTo(insert, column);
        }
        List<Relation> where = statement.where();
        List<ColumnReference.Single> written = statement instanceof Dml.Update update
                ? update.assignments().stream().map(Dml.Assignment::subject).toList()
                : statement instanceof Dml.Delete delete ? delete.subjects() : List.of();
        if (statement instanceof Dml.Modification write) {
            if (Stream.concat(
                            written.stream(),
                            write.conditions().relations().stream().map(Relation::subject))
                    .flatMap(subject -> subject.columns().stream())
                    .anyMatch(name -> name.value().equals(column.name()))) {
                return false;
            }
            boolean onOneRow = table.primaryKey().stream()
                    .allMatch(key -> where.stream()
                            .anyMatch(relation -> StatementTables.isOn(relation, key.name())
                                    && !relation.operator().isRange()));
            if (onOneRow) {
                restrict(where.get(where.size() - 1), column);
            }
        }
        return true;
    }

    /**
     * Adds the column to an {@code INSERT}. Returns false for a literal JSON document, which would have to contain a
     * value that only the application knows.
     */
    private boolean addTo(Dml.Insert insert, KeyColumn column) {
        if (insert.json() != null
                || insert.columns().isEmpty()
                || insert.values().isEmpty()) {
            return insert.json() instanceof Expr.Marker;
        }
        edit(Span.at(insert.columns().get(insert.columns().size() - 1).span().end()), ", " + column.cql());
        edit(Span.at(insert.values().get(insert.values().size() - 1).span().end()), ", " + valueOf(column));
        return true;
    }

    private void restrict(Relation after, KeyColumn column) {
        edit(Span.at(after.span().end()), " AND " + column.cql() + " = " + valueOf(column));
    }

    private String valueOf(KeyColumn column) {
        return Objects.requireNonNullElse(column.value().apply(statement), marker(column));
    }

    /**
     * Returns a bind marker for the column: a named one if the statement names its markers, and otherwise {@code ?}.
     */
    private String marker(KeyColumn column) {
        Stream<Expr> values = statement instanceof Dml.Insert insert
                ? insert.values().stream()
                : statement.where().stream().map(Relation::value);
        return values.anyMatch(value -> value instanceof Expr.Marker marker && marker.name() != null)
                ? ":" + column.cql()
                : "?";
    }

    private void edit(Span span, String text) {
        edits.add(new SegmentEdit(segment, span, text));
    }

    private static boolean isToken(Expr.Call call) {
        return call.function().name().value().equals("token");
    }

    private static boolean isColumn(Expr value, String name) {
        return value instanceof Expr.Column column && column.name().value().equals(name);
    }
}
