package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.analysis.EditPlacement;
import cqm.analysis.Problem;
import cqm.analysis.TrialEdit;
import cqm.finding.SegmentEdit;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.semantics.ddl.common.SystemSchema;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Placeholders;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Renames a symbol in every file, or refuses with {@link CannotRenameException} and changes nothing. */
public final class Renamer {
    private Renamer() {}

    /** The span of the name at the offset, if it is one that can be renamed. */
    public static Span prepare(Analysis analysis, SourceFile file, int offset) {
        return analysis.locate(renamable(analysis, file, offset).place());
    }

    public static RenameEdits at(
            Analysis analysis, SourceFile file, int offset, String typed, RenameEdits.Client client) {
        Usage chosen = renamable(analysis, file, offset);
        RenamePlan plan = new RenamePlan(analysis, chosen.symbol(), NewName.typed(typed, chosen.symbol()));
        plan.symbols().forEach(each -> NameCollisions.requireFree(each, plan, analysis));
        UnreadUses.requireNone(plan.symbols(), analysis);
        List<Usage> usages = Usage.of(plan.symbols(), analysis.files(), analysis);

        // A user who renames within the newest migration is most likely still writing it.
        boolean inPlace = client.asksToConfirm()
                && MigrationRename.isInNewest(chosen.place(), analysis)
                && usages.stream()
                        .map(Usage::place)
                        .allMatch(place ->
                                !MigrationRename.holds(place, analysis) || MigrationRename.isInNewest(place, analysis));
        MigrationRename migrations = new MigrationRename(analysis, client);
        for (Symbol each : plan.symbols()) {
            String name = plan.nameOf(each).value();
            if (!inPlace && MigrationRename.holds(each.origin(), analysis) && !name.equals(each.name())) {
                migrations.rename(each, name);
            }
        }
        List<SegmentEdit> edits = new ArrayList<>(migrations.additions());
        for (Usage usage : usages) {
            if (inPlace || !MigrationRename.holds(usage.place(), analysis)) {
                edits.add(edit(usage.place(), plan.nameOf(usage.symbol()).written(), analysis));
            } else if (!MigrationRename.holds(usage.symbol().origin(), analysis)) {
                throw MigrationRename.usedByOne(usage.place(), analysis);
            }
        }
        plan.insertions().forEach((place, text) -> edits.add(edit(place, text, analysis)));
        String caution = inPlace
                ? "This edits the migration " + file.id().name()
                        + ". Apply it only if that migration has not run anywhere."
                : migrations.caution();
        return new RenameEdits(rehearsed(edits, analysis), caution);
    }

    private static SegmentEdit edit(Origin place, String text, Analysis analysis) {
        FileSpan location = FileSpan.of(place, analysis);
        if (analysis.file(location.file()).lines().inHost(new TextEdit(location.span(), text)) == null) {
            throw new CannotRenameException("The string at " + location.describe(analysis)
                    + " cannot hold that name, because of how the string is quoted or built.");
        }
        return new SegmentEdit(place.segment(), place.span(), text);
    }

    /**
     * Tries the edits on a copy, and refuses them if they cause an error. That catches what a list of cases would miss:
     * a name that Cassandra reserves, a clash in a subtype or a derived table, or a use inside a JSON string.
     */
    private static Map<FileId, List<TextEdit>> rehearsed(List<SegmentEdit> edits, Analysis analysis) {
        Map<FileId, List<TextEdit>> placed = EditPlacement.everywhere(edits, analysis);
        TrialEdit rehearsal = new TrialEdit(placed, analysis);
        Problem error = rehearsal.newError(rehearsal.after().files());
        if (error != null) {
            FileId file = error.file().id();
            String where = analysis.files().contains(file)
                    ? "at " + new FileSpan(file, error.span()).describe(rehearsal.after())
                    : "in the new migration";
            throw new CannotRenameException("This rename would cause an error " + where + ": "
                    + error.finding().message());
        }
        return placed;
    }

    private static Usage renamable(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        if (usage == null) {
            throw new CannotRenameException(
                    "There is nothing to rename here. Put the cursor on a name that your files define.");
        }
        Symbol symbol = usage.symbol();
        String name = Identifiers.code(symbol.name());
        if (symbol.origin() == null
                || (symbol instanceof Symbol.OfColumn of
                        && SystemSchema.isSystem(of.table().name().keyspace()))
                || (symbol instanceof Symbol.OfTable whole
                        && SystemSchema.isSystem(whole.table().name().keyspace()))) {
            throw new CannotRenameException(name + " is built into Cassandra.");
        }
        if (symbol instanceof Symbol.OfObject) {
            throw new CannotRenameException("Keyspaces, indexes and functions cannot be renamed here.");
        }
        if (Placeholders.occurIn(symbol.name())) {
            throw new CannotRenameException(name + " is filled in by a template.");
        }
        return usage;
    }
}
