package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.Occurrence;
import cqm.ide.symbol.Symbol;
import cqm.parse.ProgramString;
import cqm.parse.SourceFile;
import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.programs.Programs;
import cqm.schema.Catalog;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Refuses a rename while a statement that does not parse may use the name, since that use would be left behind. */
final class UnreadUses {
    private UnreadUses() {}

    static void requireNone(List<Symbol> symbols, Analysis analysis) {
        Map<String, List<Symbol>> byName = symbols.stream()
                .collect(Collectors.groupingBy(symbol -> symbol.name().toLowerCase(Locale.ROOT)));
        for (FileId id : new TreeSet<>(analysis.files())) {
            SourceFile file = analysis.file(id);
            for (int index = 0; index < file.segments().size(); index++) {
                Segment segment = file.segments().get(index);
                if (!segment.errors().isEmpty() && isMeantAsCql(file, index)) {
                    check(file, index, byName, analysis);
                } else if (segment.statement() instanceof Statement.Unread) {
                    symbols.forEach(symbol -> checkRows(segment, symbol));
                }
            }
        }
    }

    /** False for a string in a program that is neither marked as CQL nor near a driver, since it may well be prose. */
    private static boolean isMeantAsCql(SourceFile file, int index) {
        ProgramString string = Programs.isProgram(file.id()) ? file.excerptAt(file.startOf(index)) : null;
        return string == null || string.isMarked() || string.isNearDriver();
    }

    private static void checkRows(Segment rows, Symbol symbol) {
        String name = symbol instanceof Symbol.OfColumn of ? of.table().name().name() : symbol.name();
        if (Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                .matcher(rows.text())
                .find()) {
            throw new CannotRenameException(
                    rows.file().name() + " is too large to be read in the background, and may use `" + symbol.name()
                            + "`. Open it first.");
        }
    }

    private static void check(SourceFile file, int index, Map<String, List<Symbol>> byName, Analysis analysis) {
        Segment segment = file.segments().get(index);
        List<Name> names = TokenSummary.of(segment).words().stream()
                .filter(Word::isName)
                .map(Word::name)
                .toList();
        Set<Span> resolved = Occurrence.in(analysis, file.id(), index).stream()
                .map(Occurrence::span)
                .collect(Collectors.toSet());
        for (Name name : names) {
            for (Symbol symbol : byName.getOrDefault(name.value().toLowerCase(Locale.ROOT), List.of())) {
                if (!resolved.contains(name.span()) && mayMean(symbol, name, names, segment, analysis)) {
                    throw new CannotRenameException("The statement at "
                            + FileSpan.of(new Origin(segment, name.span()), analysis)
                                    .describe(analysis) + " does not parse, and may use `" + name.written()
                            + (Programs.isProgram(file.id())
                                    ? "`. Change it there first."
                                    : "`. Fix that statement first."));
                }
            }
        }
    }

    private static boolean mayMean(Symbol symbol, Name name, List<Name> statement, Segment segment, Analysis analysis) {
        if (!symbol.name().equals(symbol instanceof Symbol.OfEntity ? name.exact() : name.value())) {
            return false;
        }
        Catalog catalog = analysis.context(segment).catalog();
        if (symbol instanceof Symbol.OfColumn of) {
            Table table = catalog.find(Table.class, of.table().name());
            return table != null
                    && isSeen(of.table(), catalog)
                    && statement.stream()
                            .map(Name::value)
                            .anyMatch(word -> word.equals(table.name().name())
                                    || table.views().contains(word)
                                    || (table.base() != null
                                            && table.base().name().equals(word)));
        } else if (symbol instanceof Symbol.OfTable of) {
            return isSeen(of.table(), catalog);
        } else if (symbol instanceof Symbol.OfUserType of) {
            return isSeen(of.type(), catalog);
        } else if (symbol instanceof Symbol.OfField of) {
            return isSeen(of.type(), catalog);
        }
        FileId home = Objects.requireNonNull(symbol.origin()).segment().file();
        boolean mayDeclare =
                segment.statement() instanceof Declaration || segment.statement() instanceof Statement.Broken;
        return mayDeclare
                && segment.file().language() == Language.CQM
                && segment.file().folder().equals(home.folder());
    }

    /** True if the catalog has this very object, and not another file's object with the same name. */
    private static boolean isSeen(SchemaObject object, Catalog catalog) {
        SchemaObject seen = catalog.find(object.getClass(), object.name());
        return seen != null && Objects.equals(seen.origin(), object.origin());
    }
}
