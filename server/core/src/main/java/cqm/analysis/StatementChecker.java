package cqm.analysis;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.finding.Severity;
import cqm.resolve.FaultGuard;
import cqm.rules.Rules;
import cqm.rules.framework.Rule;
import cqm.semantics.StatementValidator;
import cqm.syntax.source.Segment;
import cqm.syntax.source.SyntaxError;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks one statement: first its syntax, then whether the target would accept it, and then, if so, the rules of
 * advice.
 */
final class StatementChecker {
    private StatementChecker() {}

    static List<Finding> of(StatementContext context, FaultGuard guard) {
        Segment segment = context.segment();
        if (!segment.errors().isEmpty()) {
            return segment.errors().stream().map(StatementChecker::finding).toList();
        }
        List<Finding> findings = new ArrayList<>(verdict(context, guard));
        if (findings.isEmpty() || findings.stream().noneMatch(Finding::isError)) {
            for (Rule rule : Rules.ALL) {
                guard.attempt(
                        segment,
                        () -> {
                            rule.check(context, findings::add);
                            return findings;
                        },
                        findings);
            }
        }
        UnreadableFacts.check(segment, findings::add);
        List<Finding> shown = Suppression.apply(findings, segment, context.settings());
        return segment.lacksSemicolon()
                ? Stream.concat(shown.stream(), Stream.of(missingSemicolon(segment)))
                        .toList()
                : shown;
    }

    private static List<Finding> verdict(StatementContext context, FaultGuard guard) {
        if (context.segment().changesSchema()) {
            return context.transition().findings();
        }
        return guard.attempt(
                context.segment(),
                () -> StatementValidator.onData(context.segment(), context.catalog(), context.settings()),
                List.of());
    }

    private static Finding finding(SyntaxError error) {
        SyntaxError.Repair repair = error.repair();
        List<Fix> fixes = repair == null
                ? List.of()
                : List.of(Fix.unsafe(
                        repair.title(),
                        SegmentEdit.of(repair.edit().span(), repair.edit().replacement())));
        return new Finding(
                CommonRuleId.SYNTAX_ERROR, Severity.ERROR, error.span(), error.message(), error.help(), fixes);
    }

    private static Finding missingSemicolon(Segment segment) {
        int end = segment.statement().span().end();
        return CommonRuleId.SYNTAX_ERROR
                .error(new Span(end - 1, end), "Expected `;` here, since another statement follows.")
                .withFix(Fix.safe("Insert ;", SegmentEdit.insert(end, ";")));
    }
}
