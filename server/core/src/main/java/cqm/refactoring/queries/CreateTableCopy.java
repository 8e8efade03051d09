package cqm.refactoring.queries;

import cqm.context.RuleContext;
import cqm.finding.SegmentEdit;
import cqm.print.TablePrinter;
import cqm.programs.Programs;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The edits that create a copy of a query's table, and make the project's writes fill the copy too.
 *
 * @param leftByHand how many statements write the table but cannot be edited; {@link cqm.rules.statements.CopyNotWritten} then reports them
 */
record CreateTableCopy(List<SegmentEdit> edits, int leftByHand) {
    static CreateTableCopy of(Table copy, SelectRewrite query) {
        RuleContext context = query.context();
        // A materialized view changes with the table that it is made from.
        Table original = query.table().base() == null
                ? query.table()
                : Objects.requireNonNullElse(
                        context.catalog().find(Table.class, query.table().base()), query.table());
        UnaryOperator<String> create = keyspace -> TablePrinter.print(copy, keyspace);
        List<SegmentEdit> edits = new ArrayList<>();
        SegmentEdit definition = null;
        int leftByHand = 0;
        for (Segment segment : context.statementsOn(original)) {
            DualWrite statement = new DualWrite(segment, original, copy);
            boolean isInSchema = isIn(original.origin(), segment);
            if (isInSchema && definition == null && segment.equals(context.segment())) {
                definition = query.adding(copy.name().name(), create);
            }
            if (statement.writes().isEmpty() || isHistory(segment, context)) {
                continue;
            }
            // A script runs from the top, so the copy must be created before the first write that fills it.
            if (isInSchema && definition == null && !mayLackType(copy, query.table())) {
                definition = SelectRewrite.above(segment, statement.writes().get(0), original, create);
            }
            boolean isLeftByHand = (isInSchema && definition == null) || statement.repeatsMarkersInProgram();
            List<SegmentEdit> own = isLeftByHand ? List.of() : statement.edits(context);
            edits.addAll(own);
            leftByHand += own.isEmpty() ? 1 : 0;
        }
        edits.add(0, definition == null ? query.adding(copy.name().name(), create) : definition);
        return new CreateTableCopy(edits, leftByHand);
    }

    /** A note for the fix's title about writes left to change by hand; empty if there are none. */
    String remark() {
        return leftByHand == 0 ? "" : " (" + Prose.count(leftByHand, "write") + " must be changed by hand)";
    }

    private static boolean isIn(@Nullable Origin table, Segment statement) {
        return table != null && table.segment().file().equals(statement.file());
    }

    /** True for a write in a migration. It has run already, so its rows are among those that the user must copy. */
    private static boolean isHistory(Segment write, RuleContext context) {
        return !Programs.isProgram(write.file())
                && !context.canMake(SegmentEdit.insert(0, "").in(write));
    }

    /** True if the copy has a column that ALTER TABLE added, with a user type that an earlier line may not have yet. */
    private static boolean mayLackType(Table copy, Table original) {
        Origin table = original.origin();
        return original.columns().values().stream()
                .filter(column -> copy.column(column.name()) != null && hasUserType(column.type()))
                .anyMatch(column -> table == null
                        || column.origin() == null
                        || !column.origin().segment().equals(table.segment()));
    }

    private static boolean hasUserType(CqlType type) {
        return type.parts().isEmpty()
                ? !(type instanceof NativeType)
                : type.parts().stream().anyMatch(CreateTableCopy::hasUserType);
    }
}
