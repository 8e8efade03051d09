package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.table.SelectDerivation;
import cqm.programs.Programs;
import cqm.refactoring.queries.DualWrite;
import cqm.rules.framework.CopyRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports a write that changes a table but not a copy of it, which is a table whose comment says that it is one. */
public final class CopyNotWritten implements Rule {
    private record Omission(Table copy, DualWrite statement, Finding finding) {}

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        omissions(context).forEach(omission -> report.accept(omission.finding));
    }

    @Override
    public List<Fix> fixes(Finding finding, RuleContext context) {
        if (finding.rule() != CopyRuleId.COPY_NOT_WRITTEN) {
            return List.of();
        }
        return omissions(context).stream()
                .filter(omission -> omission.finding.message().equals(finding.message()))
                .flatMap(omission -> {
                    List<SegmentEdit> edits = omission.statement.edits(context);
                    String title = "Also write "
                            + Identifiers.quote(omission.copy.name().name())
                            + (omission.statement.repeatsMarkersInProgram() ? " (bind the values by name)" : "");
                    return edits.isEmpty() ? Stream.empty() : Stream.of(new Fix(title, false, edits));
                })
                .toList();
    }

    private static List<Omission> omissions(RuleContext context) {
        if (!(context.statement() instanceof Dml statement) || statement instanceof Dml.Select) {
            return List.of();
        }
        List<Omission> omissions = new ArrayList<>();
        List<Table> written = new ArrayList<>(1);
        for (Dml.OnTable part : statement.parts()) {
            Table table = context.catalog().table(part.table());
            if (table != null && !table.isPartial() && !written.contains(table)) {
                written.add(table);
                context.copiesOf(table).stream()
                        .map(definition ->
                                ((Ddl) definition.statement()).subject().name().value())
                        .distinct()
                        .forEach(name -> omissions.addAll(omission(table, name, context)));
            }
        }
        return omissions;
    }

    private static List<Omission> omission(Table original, String copyName, RuleContext context) {
        Table copy = context.catalog()
                .find(Table.class, new ObjectName(original.name().keyspace(), copyName));
        if (copy == null
                || copy.isPartial()
                || !original.name().name().equals(SelectDerivation.originalOf(copy.notes()))
                || !DualWrite.partsOn(copy, context.segment()).isEmpty()) {
            return List.of();
        }
        DualWrite statement = new DualWrite(context.segment(), original, copy);
        return statement.writes().stream()
                .filter(write -> !isWrittenApart(write, original, copy, context))
                .limit(1)
                .map(write -> new Omission(copy, statement, finding(write, statement, original, copy)))
                .toList();
    }

    private static Finding finding(Dml.OnTable write, DualWrite statement, Table original, Table copy) {
        return CopyRuleId.COPY_NOT_WRITTEN
                .warning(
                        write.table().span(),
                        "This changes " + Identifiers.code(original.name().name()) + " but not its copy "
                                + Identifiers.code(copy.name().name())
                                + ", so queries on the copy will miss the change.")
                .withHelp(Objects.requireNonNullElse(statement.obstacle(), "Write both tables in one batch."));
    }

    /**
     * True if a separate statement makes the same kind of change to the copy. In a script, that statement must be in
     * the same file. In a program, it may be in any file.
     */
    private static boolean isWrittenApart(Dml.OnTable write, Table original, Table copy, RuleContext context) {
        Segment own = context.segment();
        return context.statementsOn(copy).stream()
                .filter(other -> other.file().equals(own.file())
                        || (Programs.isProgram(own.file()) && Programs.isProgram(other.file())))
                .filter(other -> DualWrite.partsOn(original, other).isEmpty())
                .flatMap(other -> DualWrite.partsOn(copy, other).stream())
                .anyMatch(other -> other.getClass() == write.getClass()
                        || (write instanceof Dml.Update && other instanceof Dml.Insert));
    }
}
