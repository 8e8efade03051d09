package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.analysis.Placement;
import cqm.analysis.Problem;
import cqm.analysis.Rehearsal;
import cqm.finding.Edit;
import cqm.ide.symbol.Location;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.semantics.ddl.SystemSchema;
import cqm.syntax.FileId;
import cqm.syntax.Identifiers;
import cqm.syntax.Origin;
import cqm.syntax.Placeholders;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Renames a symbol in every file, or refuses with {@link CannotRename} and changes nothing. */
public final class Renames {
    private Renames() {}

    /** The span of the name at the offset, if it is one that can be renamed. */
    public static Span prepare(Analysis analysis, SourceFile file, int offset) {
        return analysis.locate(renamable(analysis, file, offset).place());
    }

    public static Renaming at(Analysis analysis, SourceFile file, int offset, String typed, Renaming.Client client) {
        Usage chosen = renamable(analysis, file, offset);
        Plan plan = new Plan(analysis, chosen.symbol(), NewName.typed(typed, chosen.symbol()));
        plan.symbols().forEach(each -> Collisions.requireFree(each, plan, analysis));
        UnreadUses.requireNone(plan.symbols(), analysis);
        List<Usage> usages = Usage.of(plan.symbols(), analysis.files(), analysis);

        // A user who renames within the newest migration is most likely still writing it.
        boolean inPlace = client.asksToConfirm()
                && Migrations.isInNewest(chosen.place(), analysis)
                && usages.stream()
                        .map(Usage::place)
                        .allMatch(
                                place -> !Migrations.holds(place, analysis) || Migrations.isInNewest(place, analysis));
        Migrations migrations = new Migrations(analysis, client);
        for (Symbol each : plan.symbols()) {
            String name = plan.nameOf(each).value();
            if (!inPlace && Migrations.holds(each.origin(), analysis) && !name.equals(each.name())) {
                migrations.rename(each, name);
            }
        }
        List<Edit> edits = new ArrayList<>(migrations.additions());
        for (Usage usage : usages) {
            if (inPlace || !Migrations.holds(usage.place(), analysis)) {
                edits.add(edit(usage.place(), plan.nameOf(usage.symbol()).written(), analysis));
            } else if (!Migrations.holds(usage.symbol().origin(), analysis)) {
                throw Migrations.usedByOne(usage.place(), analysis);
            }
        }
        plan.insertions().forEach((place, text) -> edits.add(edit(place, text, analysis)));
        String caution = inPlace
                ? "This edits the migration " + file.id().name()
                        + ". Apply it only if that migration has not run anywhere."
                : migrations.caution();
        return new Renaming(rehearsed(edits, analysis), caution);
    }

    private static Edit edit(Origin place, String text, Analysis analysis) {
        Location location = Location.of(place, analysis);
        if (analysis.file(location.file()).lines().inHost(new TextEdit(location.span(), text)) == null) {
            throw new CannotRename("The string at " + location.describe(analysis)
                    + " cannot hold that name, because of how the string is quoted or built.");
        }
        return new Edit(place.segment(), place.span(), text);
    }

    /**
     * Tries the edits on a copy, and refuses them if they cause an error. That catches what a list of cases would miss:
     * a name that Cassandra reserves, a clash in a subtype or a derived table, or a use inside a JSON string.
     */
    private static Map<FileId, List<TextEdit>> rehearsed(List<Edit> edits, Analysis analysis) {
        Map<FileId, List<TextEdit>> placed = Placement.everywhere(edits, analysis);
        Rehearsal rehearsal = new Rehearsal(placed, analysis);
        Problem error = rehearsal.newError(rehearsal.after().files());
        if (error != null) {
            FileId file = error.file().id();
            String where = analysis.files().contains(file)
                    ? "at " + new Location(file, error.span()).describe(rehearsal.after())
                    : "in the new migration";
            throw new CannotRename("This rename would cause an error " + where + ": "
                    + error.finding().message());
        }
        return placed;
    }

    private static Usage renamable(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        if (usage == null) {
            throw new CannotRename("There is nothing to rename here. Put the cursor on a name that your files define.");
        }
        Symbol symbol = usage.symbol();
        String name = Identifiers.code(symbol.name());
        if (symbol.origin() == null
                || (symbol instanceof Symbol.OfColumn of
                        && SystemSchema.isSystem(of.table().name().keyspace()))
                || (symbol instanceof Symbol.OfTable whole
                        && SystemSchema.isSystem(whole.table().name().keyspace()))) {
            throw new CannotRename(name + " is built into Cassandra.");
        }
        if (symbol instanceof Symbol.OfObject) {
            throw new CannotRename("Keyspaces, indexes and functions cannot be renamed here.");
        }
        if (Placeholders.occurIn(symbol.name())) {
            throw new CannotRename(name + " is filled in by a template.");
        }
        return usage;
    }
}
