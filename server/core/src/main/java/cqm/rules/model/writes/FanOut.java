package cqm.rules.model.writes;

import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.write.BoundWrite;
import cqm.model.write.WriteImpact;
import cqm.model.write.WriteStep;
import cqm.sizing.Amounts;
import cqm.sizing.InstanceCounts;
import cqm.sizing.RowCountFact;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reports a change that takes one statement for each related instance, if there are too many or nothing limits them.
 */
final class FanOut {
    private static final double MOST_STATEMENTS = 100_000;

    /** One of the types that a step is repeated for. */
    private record Reach(WriteStep step, EntityType type) {
        private WriteImpact impact() {
            return step.impacts().get(0);
        }

        boolean isOpen() {
            return type.keep() == 0
                    && type.notes().all(Fact.Count.class).stream()
                            .noneMatch(count -> count.per() == null || isPerWritten(count));
        }

        boolean grows() {
            return type.notes().all(Fact.Grows.class).stream().anyMatch(this::isPerWritten);
        }

        double instances() {
            return new InstanceCounts(impact().stored().rows().types())
                    .related(MemberPath.of(type.name()), impact().fixed());
        }

        private boolean isPerWritten(Fact fact) {
            Name per = RowCountFact.perOf(fact);
            Member member = per == null ? null : type.member(per.value());
            return member != null
                    && impact().fixed().test(MemberPath.of(type.name()).then(member));
        }
    }

    private FanOut() {}

    static void check(BoundWrite.Change change, List<WriteStep> steps, Consumer<Finding> report) {
        List<Reach> all = steps.stream().flatMap(FanOut::reaches).toList();
        List<Reach> open = all.stream().filter(Reach::isOpen).toList();
        List<Reach> large = all.stream()
                .filter(reach -> reach.instances() > MOST_STATEMENTS)
                .toList();
        String instead =
                "stop copying the value into that table: select only the key there, and read the value with a second query.";
        String help = "Say how many there can be with `@count(... per member)`, or " + instead;
        if (open.stream().anyMatch(Reach::grows)) {
            report.accept(finding(Severity.WARNING, change, open, "their number grows without limit")
                    .withHelp(help));
        } else if (!large.isEmpty()) {
            String most = Amounts.number(
                    large.stream().mapToDouble(Reach::instances).max().orElseThrow());
            report.accept(finding(Severity.WARNING, change, large, "their number reaches " + most)
                    .withHelp("If this write is frequent, " + instead));
        } else if (!open.isEmpty()) {
            report.accept(finding(Severity.INFO, change, open, "no `@count` says how many there can be")
                    .withHelp(help));
        }
    }

    private static Stream<Reach> reaches(WriteStep step) {
        WriteImpact impact = step.impacts().get(0);
        boolean isPerRow = step.repetition() != null
                && step.key().size() == impact.stored().key().size();
        return isPerRow ? impact.fansOutOver().stream().map(type -> new Reach(step, type)) : Stream.empty();
    }

    private static Finding finding(Severity severity, BoundWrite.Change change, List<Reach> reaches, String number) {
        String tables = WriteHazards.tablesOf(reaches.stream().map(Reach::step).toList());
        String types = Prose.and(reaches.stream()
                .map(reach -> "`" + reach.type().name() + "`")
                .distinct()
                .toList());
        return ModelRuleId.FAN_OUT_UNBOUNDED.at(
                severity,
                change.span(),
                "This write has to change a row of " + tables + " for each related " + types + ", and " + number + ".");
    }
}
