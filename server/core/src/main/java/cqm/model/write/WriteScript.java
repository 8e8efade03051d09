package cqm.model.write;

import cqm.model.concept.MemberPath;
import cqm.print.LineComments;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Prints the CQL statements that a model's write needs, each with a comment that says when and how often to run it. */
public final class WriteScript {
    private static final String INDENT = "  ";

    private static final Pattern QUOTED_OR_BREAK = Pattern.compile("\"[^\"]*+\"|'[^']*+'|\n");

    private WriteScript() {}

    public static String print(List<WriteStep> steps) {
        if (steps.isEmpty()) {
            return "-- No table stores what this write changes.\n";
        }
        StringBuilder text = new StringBuilder();
        steps.stream()
                .flatMap(step -> step.markers().stream())
                .filter(marker -> marker.meaning() != null)
                .map(marker -> ":" + Identifiers.quote(marker.name()) + " is " + marker.meaning() + ".")
                .distinct()
                .forEach(note -> text.append(LineComments.block("", note)));
        for (WriteStep.Phase phase : WriteStep.Phase.values()) {
            List<WriteStep> group =
                    steps.stream().filter(step -> step.phase() == phase).toList();
            boolean isBatch = phase == WriteStep.Phase.BATCH && group.size() > 1;
            String indent = isBatch ? INDENT : "";
            text.append(isBatch ? "BEGIN BATCH\n" : "");
            for (WriteStep step : group) {
                text.append(LineComments.block(indent, instruction(step)))
                        .append(indent)
                        .append(indented(step.cql(), indent))
                        .append(";\n");
            }
            text.append(isBatch ? "APPLY BATCH;\n" : "");
        }
        return text.toString();
    }

    /** A line break inside a quoted name or a string is part of it, so only the breaks outside them are indented. */
    private static String indented(String cql, String indent) {
        return QUOTED_OR_BREAK.matcher(cql).replaceAll(found -> found.group().equals("\n") ? "\n" + indent : "$0");
    }

    /** When and how often to run the step, one sentence a line; empty for one that is simply run. */
    public static String instruction(WriteStep step) {
        List<String> lines = new ArrayList<>();
        String often = step.repetition() == null ? "" : ", once for " + step.repetition();
        switch (step.phase()) {
            case CLAIM -> lines.add("First claim the unique value. If this is not applied, the value is taken: stop.");
            case BEFORE_BATCH -> lines.add("First, outside any batch" + often + ".");
            case AFTER_BATCH -> lines.add("Last, outside any batch" + often + ".");
            case COUNTER -> lines.add("Outside any batch" + often + ". Never retry it: it would count twice.");
            case BATCH -> {}
        }
        if (step.keyChange() != null) {
            boolean racesInsert = step.phase() == WriteStep.Phase.BATCH;
            lines.add("Only if " + step.keyChange()
                    + (racesInsert ? ": in a batch, a delete wins over an insert of the same row." : "."));
        }
        if (!step.conditions().isEmpty()) {
            boolean looksBack = (step.action() == WriteStep.Action.DELETE || step.action() == WriteStep.Action.SUBTRACT)
                    && step.impacts().get(0).change().is(Declaration.Change.Kind.UPDATE);
            lines.add((looksBack ? "Only if, by the old values, " : "Only if ") + Prose.and(step.conditions()) + ".");
        }
        MemberPath owner = step.impacts().get(0).stored().owner();
        if (owner != null && step.action() == WriteStep.Action.INSERT) {
            lines.add("The static columns are written with the " + owner.target() + ".");
        }
        return String.join("\n", lines);
    }
}
