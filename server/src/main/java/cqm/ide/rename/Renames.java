package cqm.ide.rename;

import cqm.analysis.Analysis;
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
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Renames a symbol in every file, or refuses with {@link CannotRename} and changes nothing. */
public final class Renames {
    private Renames() {}

    /** The span of the name at the offset, if it is one that can be renamed. */
    public static Span prepare(Analysis analysis, SourceFile file, int offset) {
        return analysis.locate(renamable(analysis, file, offset).place());
    }

    public static Map<FileId, List<TextEdit>> at(Analysis analysis, SourceFile file, int offset, String typed) {
        Symbol symbol = renamable(analysis, file, offset).symbol();
        Plan plan = new Plan(analysis, symbol, NewName.typed(typed, symbol));
        List<Usage> usages = Usage.of(plan.symbols(), analysis.files(), analysis);
        for (Symbol each : plan.symbols()) {
            Migrations.requireNotCreatedByOne(each, plan.nameOf(each).written(), analysis);
            Collisions.requireFree(each, plan, analysis);
        }
        UnreadUses.requireNone(plan.symbols(), analysis);

        Map<FileId, List<TextEdit>> edits = new TreeMap<>();
        BiConsumer<Origin, String> edit = (place, text) -> {
            Location location = Location.of(place, analysis);
            Migrations.requireOutside(location, analysis);
            if (analysis.file(location.file()).lines().inHost(new TextEdit(location.span(), text)) == null) {
                throw new CannotRename(
                        "The string at " + location.describe(analysis) + " cannot take that name as it is written.");
            }
            edits.computeIfAbsent(location.file(), id -> new ArrayList<>()).add(new TextEdit(location.span(), text));
        };
        usages.forEach(
                usage -> edit.accept(usage.place(), plan.nameOf(usage.symbol()).written()));
        plan.insertions().forEach(edit);
        Trial.requireNoNewError(edits, analysis);
        return edits;
    }

    private static Usage renamable(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        if (usage == null) {
            throw new CannotRename("There is no known name here to rename.");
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
        Migrations.requireNotCreatedByOne(symbol, "new_name", analysis);
        return usage;
    }
}
