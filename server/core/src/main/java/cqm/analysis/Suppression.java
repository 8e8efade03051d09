package cqm.analysis;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RuleId;
import cqm.finding.SegmentEdit;
import cqm.finding.Severity;
import cqm.finding.Visibility;
import cqm.rules.Rules;
import cqm.settings.Settings;
import cqm.syntax.facts.Fact;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Drops the findings that an {@code @ignore} comment silences, and applies the severities from {@code cqm.json} to the
 * rest.
 */
final class Suppression {
    private Suppression() {}

    static List<Finding> apply(List<Finding> findings, Segment segment, Settings settings) {
        List<Fact.Ignore> ignores = segment.notes().all(Fact.Ignore.class);
        if (findings.isEmpty() && ignores.isEmpty()) {
            return List.of();
        }
        // Advice is not given on a refused statement, so there is no telling what an @ignore would silence.
        boolean refused = findings.stream().anyMatch(Finding::isError);
        Stream<Finding> unused = ignores.stream()
                .filter(ignore -> findings.stream().noneMatch(finding -> silences(ignore, finding)))
                .filter(ignore -> !refused || !Rules.exists(ignore.rule()))
                .map(ignore -> unused(ignore, ignores, segment));
        return Stream.concat(
                        findings.stream()
                                .filter(finding -> ignores.stream().noneMatch(ignore -> silences(ignore, finding))),
                        unused)
                .distinct()
                .flatMap(finding -> configured(finding, settings))
                .sorted(Comparator.comparingInt(finding -> finding.span().start()))
                .toList();
    }

    private static boolean silences(Fact.Ignore ignore, Finding finding) {
        return ignore.silences(finding.rule().id());
    }

    /** A rule to which the settings give a severity is listed, even if it is quiet by default. */
    static Stream<Finding> configured(Finding finding, Settings settings) {
        String chosen = settings.severities().isEmpty()
                ? null
                : settings.severities().get(finding.rule().id());
        if (chosen == null) {
            return Stream.of(finding);
        }
        return Arrays.stream(Severity.values())
                .filter(severity -> severity.label().equals(chosen))
                .map(severity -> finding.withSeverity(severity).withVisibility(Visibility.LISTED));
    }

    private static Finding unused(Fact.Ignore ignore, List<Fact.Ignore> all, Segment segment) {
        if (!Rules.exists(ignore.rule())) {
            Finding unknown = CommonRuleId.UNUSED_IGNORE.info(
                    ignore.span(), "There is no rule `" + ignore.rule() + "`, so this silences nothing.");
            String meant = Spelling.closest(
                    ignore.rule(), Rules.ids().stream().map(RuleId::id).toList());
            int start = segment.text().indexOf(ignore.rule(), ignore.span().start() + "@ignore".length());
            return meant == null
                    ? unknown
                    : unknown.suggesting(new Span(start, start + ignore.rule().length()), meant);
        }
        Finding unused = CommonRuleId.UNUSED_IGNORE.info(
                ignore.span(), "This `@ignore` is not needed: the statement has no `" + ignore.rule() + "` finding.");
        boolean shared =
                all.stream().filter(other -> other.span().equals(ignore.span())).count() > 1;
        return shared
                ? unused
                : unused.withFix(
                        Fix.unsafe("Remove the @ignore", SegmentEdit.of(withItsLine(ignore.span(), segment), "")));
    }

    private static Span withItsLine(Span fact, Segment segment) {
        Lines lines = Lines.of(segment.text());
        int line = lines.lineOf(fact.start());
        Span content = lines.content(line);
        String rest = segment.text().substring(content.start(), fact.start())
                + segment.text().substring(fact.end(), content.end());
        return rest.matches("\\s*(--|//)?\\s*") ? new Span(content.start(), lines.offsetOf(line + 1, 0)) : fact;
    }

    /** An error would make the statement fail all the same, and a hidden finding leaves nothing to silence. */
    static List<Fix> fix(Finding finding, Segment segment) {
        if (finding.isError()
                || finding.visibility() == Visibility.HIDDEN
                || finding.rule() == CommonRuleId.UNUSED_IGNORE
                || finding.rule() == CommonRuleId.SCHEMA_NOT_IN_VIEW
                || finding.rule() == CommonRuleId.NOT_CQL) {
            return List.of();
        }
        int start = segment.statement().span().start();
        Lines lines = Lines.of(segment.text());
        String before = segment.text().substring(start - lines.columnOf(start), start);
        String mark = segment.statement() instanceof Declaration ? "" : "-- ";
        // After another statement on the same line, a comment would be that one's.
        String lead = before.isBlank() && (lines.lineOf(start) > 0 || before.isEmpty()) ? "" : "\n";
        String id = finding.rule().id();
        return List.of(Fix.unsafe(
                "Ignore " + id + " here",
                SegmentEdit.insert(
                        start, lead + mark + "@ignore(" + id + ", \"why\")\n" + (before.isBlank() ? before : ""))));
    }
}
