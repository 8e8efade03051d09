package cqm.rules.model.writes;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.model.ModelWrite;
import cqm.model.concept.EntityType;
import cqm.model.concept.ModelRuleId;
import cqm.model.query.ColumnValue;
import cqm.model.table.TableLayout;
import cqm.model.write.BoundWrite;
import cqm.model.write.KeyReachability;
import cqm.model.write.WriteStep;
import cqm.rules.framework.Rule;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reports the errors in a write, and whatever makes it costly or impossible to update every copy of the data. */
public final class WriteHazards implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        Segment segment = context.segment();
        ModelWrite write = context.statement() instanceof Declaration.Write
                ? context.findInModel(model -> model.write(segment))
                : null;
        if (write != null && write.fault() != null) {
            report.accept(write.fault());
        }
        if (write == null || write.bound() == null) {
            return;
        }
        List<WriteStep> steps = ModelLookup.steps(context, write);
        Map<String, List<TableLayout>> readable = new HashMap<>();
        Function<EntityType, List<TableLayout>> tablesWith =
                type -> readable.computeIfAbsent(type.family(), family -> ModelLookup.tablesOf(context, type));
        for (BoundWrite.Change change : write.bound().changes()) {
            List<WriteStep> own = steps.stream()
                    .filter(step -> step.impacts().get(0).change().equals(change))
                    .toList();
            changingKey(change, own, report);
            FanOut.check(change, own, report);
            withoutKeys(change, own, tablesWith, context, report);
        }
    }

    private static void changingKey(BoundWrite.Change change, List<WriteStep> steps, Consumer<Finding> report) {
        if (!change.is(Declaration.Change.Kind.UPDATE)) {
            return;
        }
        // Rows for a collection's elements, and rows that reserve a unique value, are meant to come and go.
        List<WriteStep> moves = steps.stream()
                .filter(step -> step.action() == WriteStep.Action.INSERT
                        && step.impacts().get(0).touched(step.key()).stream()
                                .anyMatch(column -> !(step.impacts()
                                                .get(0)
                                                .stored()
                                                .values()
                                                .get(column.name())
                                        instanceof ColumnValue.Element)))
                .toList();
        if (!moves.isEmpty()) {
            report.accept(
                    ModelRuleId.CHANGING_KEY
                            .info(
                                    change.span(),
                                    "This write changes the primary key of " + tablesOf(moves)
                                            + ". A key cannot be updated, so the write has to delete rows and insert them again.")
                            .withHelp(
                                    "That needs the old values, and leaves tombstones (markers of deleted rows) that slow reads. If this write is frequent, search and sort by a value that never changes."));
        }
    }

    private static void withoutKeys(
            BoundWrite.Change change,
            List<WriteStep> steps,
            Function<EntityType, List<TableLayout>> tablesWith,
            RuleContext context,
            Consumer<Finding> report) {
        List<WriteStep> blind = steps.stream()
                .filter(step -> !KeyReachability.missing(step, tablesWith).isEmpty())
                .toList();
        List<EntityType> sought = blind.stream()
                .map(step -> step.impacts().get(0).stored())
                .flatMap(stored -> stored.rows().sources().stream())
                .distinct()
                .toList();
        if (blind.isEmpty() || context.fromModel(model -> sought.stream().anyMatch(model::hasFaultyQueryOn))) {
            return;
        }
        WriteStep worst = blind.stream()
                .filter(step -> step.repetition() != null)
                .findFirst()
                .orElse(blind.get(0));
        String columns = Prose.and(KeyReachability.missing(worst, tablesWith).stream()
                .map(column -> Identifiers.code(column.name()))
                .toList());
        List<WriteStep> others = blind.stream()
                .filter(step -> !step.table().name().equals(worst.table().name()))
                .toList();
        report.accept(ModelRuleId.WRITE_LACKS_KEYS
                .at(
                        worst.repetition() != null ? Severity.WARNING : Severity.INFO,
                        change.span(),
                        "To find its rows in " + tablesOf(List.of(worst)) + ", this write needs " + columns
                                + ", but no query returns that for a given `"
                                + change.type().name() + "`."
                                + (others.isEmpty() ? "" : " It also lacks keys for " + tablesOf(others) + "."))
                .withHelp("Add a query that returns them"
                        + (worst.repetition() == null ? "" : " for " + worst.repetition()) + "."));
    }

    static String tablesOf(List<WriteStep> steps) {
        return Prose.and(steps.stream()
                .map(step -> Identifiers.code(step.table().name().name()))
                .distinct()
                .toList());
    }
}
