package cqm.context;

import cqm.finding.Finding;
import cqm.migration.ReplacementTable;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.sizing.OptionValues;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.syntax.tree.Statement;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Helps the advice rules to find the table that a statement creates or uses, and the other statements that use it. */
public final class StatementTables {
    private StatementTables() {}

    /** The table that this {@code CREATE TABLE} makes, as later statements leave it; null if they drop it. */
    public static @Nullable Table created(RuleContext context) {
        if (!(context.statement() instanceof Ddl.CreateTable create)) {
            return null;
        }
        Table table = context.finalCatalog().find(Table.class, context.catalog().resolve(create.name()));
        Origin origin = table == null || table.isPartial() ? null : table.origin();
        return origin != null && origin.segment().equals(context.segment()) ? table : null;
    }

    /** A finding about a table's key. If a later table seems to replace this one, the help says what is left to do. */
    public static Finding unlessReplaced(Finding finding, Table table, RuleContext context) {
        String next = ReplacementTable.nameAfter(table.name().name());
        return context.finalCatalog()
                                .find(Table.class, new ObjectName(table.name().keyspace(), next))
                        == null
                ? finding
                : finding.withHelp(
                        "If " + Identifiers.code(next)
                                + " has replaced this table, copy the rows into it, and then drop this one in a later migration.");
    }

    /** Returns the reads and writes in a statement: the parts of a batch, or else the statement itself. */
    public static List<? extends Dml.OnTable> parts(Statement statement) {
        return statement instanceof Dml dml ? dml.parts() : List.of();
    }

    /** Returns the reads and writes in the segment that use the table. */
    public static List<Dml.OnTable> partsOn(Segment segment, Table table) {
        return parts(segment.statement()).stream()
                .filter(part -> ObjectName.of(part.table(), "").mayBe(table.name()))
                .map(Dml.OnTable.class::cast)
                .toList();
    }

    /** Returns every read and write of the table in view. This is costly, so call it only when about to report. */
    public static List<Dml.OnTable> uses(Table table, RuleContext context) {
        return context.statementsOn(table).stream()
                .flatMap(segment -> partsOn(segment, table).stream())
                .toList();
    }

    /** The column of the statement's table; null if either is not known. */
    public static @Nullable Column column(Dml.OnTable statement, Name name, RuleContext context) {
        Table table = context.catalog().table(statement.table());
        return table == null ? null : table.column(name.value());
    }

    /** The one value that the statement gives the column, by {@code VALUES} or by {@code =}. */
    public static @Nullable Expr valueOf(String column, Dml.OnTable statement) {
        if (statement instanceof Dml.Insert insert) {
            int index = insert.columns().stream().map(Name::value).toList().indexOf(column);
            return index < 0 || index >= insert.values().size()
                    ? null
                    : insert.values().get(index);
        }
        return statement.where().stream()
                .filter(relation -> relation.operator() == Operator.EQUAL && isOn(relation, column))
                .map(Relation::value)
                .findFirst()
                .orElse(null);
    }

    public static boolean isOn(Relation relation, String column) {
        return relation.subject() instanceof ColumnReference.Whole whole
                && whole.column().value().equals(column);
    }

    /**
     * Returns the longest {@code USING TTL} of the writes in view, in seconds. The result is 0 if there are no writes
     * or one of them sets no TTL, and NaN if a TTL is a bind marker.
     */
    public static double writtenTimeToLive(Table table, RuleContext context) {
        double longest = 0;
        for (Dml.OnTable use : uses(table, context)) {
            if (use instanceof Dml.Modification write && !(use instanceof Dml.Delete)) {
                double seconds = write.using().ttl() == null
                        ? 0
                        : OptionValues.number(write.using().ttl());
                if (seconds == 0) {
                    return 0;
                }
                longest = Math.max(longest, seconds);
            }
        }
        return longest;
    }

    /** Formats column names for a message, as "`a`" or "(`a`, `b`)". */
    public static String names(List<Column> columns) {
        String list =
                columns.stream().map(column -> Identifiers.code(column.name())).collect(Collectors.joining(", "));
        return columns.size() == 1 ? list : "(" + list + ")";
    }

    public static String name(Table table) {
        return Identifiers.code(table.name().name());
    }
}
