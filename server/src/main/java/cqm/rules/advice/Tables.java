package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.model.sizing.OptionValues;
import cqm.rules.Context;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.Ddl;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.Operator;
import cqm.syntax.Origin;
import cqm.syntax.Relation;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import cqm.syntax.Subject;
import cqm.workspace.followup.Replacement;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Helps the advice rules to find the table that a statement creates or uses, and the other statements that use it. */
final class Tables {
    private Tables() {}

    /** The table that this {@code CREATE TABLE} makes, as later statements leave it; null if they drop it. */
    static @Nullable Table created(Context context) {
        if (!(context.statement() instanceof Ddl.CreateTable create)) {
            return null;
        }
        Table table = context.finalCatalog().find(Table.class, context.catalog().resolve(create.name()));
        Origin origin = table == null || table.isPartial() ? null : table.origin();
        return origin != null && origin.segment().equals(context.segment()) ? table : null;
    }

    /** A finding about a table's key. If a later table seems to replace this one, the help says what is left to do. */
    static Finding unlessReplaced(Finding finding, Table table, Context context) {
        String next = Replacement.nameAfter(table.name().name());
        return context.finalCatalog()
                                .find(Table.class, new ObjectName(table.name().keyspace(), next))
                        == null
                ? finding
                : finding.withHelp(
                        "If " + Identifiers.code(next)
                                + " has replaced this table, copy the rows into it, and then drop this one in a later migration.");
    }

    /** Returns the reads and writes in a statement: the parts of a batch, or else the statement itself. */
    static List<? extends Dml.OnTable> parts(Statement statement) {
        return statement instanceof Dml dml ? dml.parts() : List.of();
    }

    /** Returns the reads and writes in the segment that use the table. */
    static List<Dml.OnTable> partsOn(Segment segment, Table table) {
        return parts(segment.statement()).stream()
                .filter(part -> ObjectName.of(part.table(), "").mayBe(table.name()))
                .map(Dml.OnTable.class::cast)
                .toList();
    }

    /** Returns every read and write of the table in view. This is costly, so call it only when about to report. */
    static List<Dml.OnTable> uses(Table table, Context context) {
        return context.statementsOn(table).stream()
                .flatMap(segment -> partsOn(segment, table).stream())
                .toList();
    }

    /** The column of the statement's table; null if either is not known. */
    static @Nullable Column column(Dml.OnTable statement, Name name, Context context) {
        Table table = context.catalog().table(statement.table());
        return table == null ? null : table.column(name.value());
    }

    /** The one value that the statement gives the column, by {@code VALUES} or by {@code =}. */
    static @Nullable Expr valueOf(String column, Dml.OnTable statement) {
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

    static boolean isOn(Relation relation, String column) {
        return relation.subject() instanceof Subject.Whole whole
                && whole.column().value().equals(column);
    }

    /**
     * Returns the longest {@code USING TTL} of the writes in view, in seconds. The result is 0 if there are no writes
     * or one of them sets no TTL, and NaN if a TTL is a bind marker.
     */
    static double writtenTimeToLive(Table table, Context context) {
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
    static String names(List<Column> columns) {
        String list =
                columns.stream().map(column -> Identifiers.code(column.name())).collect(Collectors.joining(", "));
        return columns.size() == 1 ? list : "(" + list + ")";
    }

    static String name(Table table) {
        return Identifiers.code(table.name().name());
    }
}
