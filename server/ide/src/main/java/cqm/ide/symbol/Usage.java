package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A use of a symbol, with the statement and span where it occurs. */
public record Usage(Origin place, Symbol symbol) {
    /** Returns the name at an offset of a file, or null if there is no known name there. */
    public static @Nullable Usage at(Analysis analysis, SourceFile file, int offset) {
        int index = file.indexAt(offset);
        return index < 0
                ? null
                : in(analysis, file, index).stream()
                        .filter(usage -> usage.place.span().touches(offset - file.startOf(index)))
                        .findFirst()
                        .orElse(null);
    }

    /** Returns the usages in one statement, in the order of the text. */
    public static List<Usage> in(Analysis analysis, SourceFile file, int index) {
        Segment segment = file.segments().get(index);
        SortedMap<Integer, Usage> byStart = new TreeMap<>();
        for (Occurrence found : Occurrence.in(analysis, file.id(), index)) {
            byStart.putIfAbsent(found.span().start(), new Usage(new Origin(segment, found.span()), found.symbol()));
        }
        return List.copyOf(byStart.values());
    }

    /**
     * Returns all usages of the symbols, sorted by file and position. To save time, it resolves only the statements
     * whose text contains one of the names.
     */
    public static List<Usage> of(Collection<Symbol> symbols, Collection<FileId> files, Analysis analysis) {
        Set<Symbol.Identity> wanted = symbols.stream().map(Symbol::identity).collect(Collectors.toSet());
        List<String> spellings = symbols.stream()
                .flatMap(Usage::spellings)
                .map(name -> name.replace("\"", "\"\"").toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        List<Usage> found = new ArrayList<>();
        for (FileId id : new TreeSet<>(files)) {
            SourceFile file = analysis.file(id);
            for (int index = 0; index < file.segments().size(); index++) {
                String text = file.segments().get(index).text().toLowerCase(Locale.ROOT);
                if (spellings.stream().anyMatch(text::contains)) {
                    in(analysis, file, index).stream()
                            .filter(usage -> wanted.contains(usage.symbol.identity()))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    private static Stream<String> spellings(Symbol symbol) {
        return symbol instanceof Symbol.OfFunction of
                ? Stream.of(of.name(), of.function().oldName())
                : Stream.of(symbol.name());
    }

    public boolean isDefinition() {
        return place.equals(symbol.origin());
    }
}
