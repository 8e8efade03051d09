package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reports an {@code INSERT} of null, which stores a tombstone. {@code UPDATE ... SET c = null} is not reported, since
 * it deletes on purpose.
 */
public final class NullWrite implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        for (Dml.OnTable part : StatementTables.parts(context.statement())) {
            if (part instanceof Dml.Insert insert
                    && insert.columns().size() == insert.values().size()) {
                check(insert, report);
            }
        }
    }

    private static void check(Dml.Insert insert, Consumer<Finding> report) {
        List<Integer> nulls = new ArrayList<>();
        for (int i = 0; i < insert.values().size(); i++) {
            if (insert.values().get(i) instanceof Expr.Literal value && value.kind() == Expr.Literal.Kind.NULL) {
                nulls.add(i);
            }
        }
        if (nulls.isEmpty() || nulls.size() == insert.values().size()) {
            return;
        }
        List<SegmentEdit> edits = new ArrayList<>(
                without(nulls, insert.columns().stream().map(Name::span).toList()));
        edits.addAll(without(nulls, insert.values().stream().map(Expr::span).toList()));
        String names = Prose.and(nulls.stream()
                .map(i -> Identifiers.code(insert.columns().get(i).value()))
                .toList());
        report.accept(AdviceRuleId.NULL_WRITE
                .warning(
                        insert.values().get(nulls.get(0)).span(),
                        "Inserting null into " + names
                                + " stores a tombstone, which reads have to skip until it is compacted away.")
                .withHelp("Leave the column out, unless the write is meant to erase an earlier value.")
                // The fix is safe only with IF NOT EXISTS. If the row may exist, the null erases a value.
                .withFix(new Fix(
                        "Leave out the null " + (nulls.size() == 1 ? "column" : "columns"),
                        insert.conditions().isPresent(),
                        edits)));
    }

    /** Removes items from a list, each with one of its commas. */
    private static List<SegmentEdit> without(List<Integer> removed, List<Span> items) {
        List<SegmentEdit> edits = new ArrayList<>();
        for (int n = 0; n < removed.size(); n++) {
            int i = removed.get(n);
            boolean leading = i == n;
            edits.add(SegmentEdit.of(
                    leading
                            ? new Span(items.get(i).start(), items.get(i + 1).start())
                            : new Span(items.get(i - 1).end(), items.get(i).end()),
                    ""));
        }
        return edits;
    }
}
