package cqm.ide.navigation;

import cqm.analysis.Analysis;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.ModelBindings;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Answers "find references": the uses of a name, and of its counterpart in the model or in CQL, such as a query's
 * table.
 */
public final class References {
    public record Reference(FileSpan location, boolean isDefinition) {}

    private References() {}

    /** {@code isDefinition} is true only for the definition of the name that is asked about. */
    public static List<Reference> at(Analysis analysis, SourceFile file, int offset, Collection<FileId> within) {
        Usage asked = Usage.at(analysis, file, offset);
        if (asked == null) {
            return List.of();
        }
        List<Symbol> symbols = new ArrayList<>(new ModelBindings(analysis).counterparts(asked.symbol()));
        symbols.add(asked.symbol());
        Origin definition = asked.symbol().origin();
        return Usage.of(symbols, within, analysis).stream()
                .map(usage -> new Reference(
                        FileSpan.of(usage.place(), analysis), usage.place().equals(definition)))
                .toList();
    }
}
