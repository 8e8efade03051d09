package cqm.analysis;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.syntax.facts.Fact;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reports annotations such as {@code @grows(...)} that could not be parsed. In a model that is an error. In a CQL
 * comment it is a warning, since Cassandra ignores comments.
 */
final class UnreadableFacts {
    private UnreadableFacts() {}

    static void check(Segment segment, Consumer<Finding> report) {
        Statement statement = segment.statement();
        List<Fact.Invalid> invalid = new ArrayList<>(segment.notes().all(Fact.Invalid.class));
        if (statement instanceof Declaration.Type type) {
            type.members().forEach(member -> invalid.addAll(member.notes().all(Fact.Invalid.class)));
        } else if (statement instanceof Ddl.CreateTable table) {
            table.columns().forEach(column -> invalid.addAll(column.notes().all(Fact.Invalid.class)));
        }
        for (Fact.Invalid fact : invalid) {
            report.accept(CommonRuleId.INVALID_FACT.at(
                    statement instanceof Declaration ? Severity.ERROR : Severity.WARNING, fact.span(), fact.problem()));
        }
    }
}
