package cqm.ide.navigation;

import cqm.analysis.Analysis;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.ModelBindings;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.schema.UserFunctions;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Answers "go to definition" for the name at a cursor. */
public final class Definitions {
    private Definitions() {}

    /**
     * Where the name is defined. On a definition itself it crosses between the model and CQL: from a query to its
     * table, from a column to its attribute, and back.
     */
    public static List<FileSpan> at(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        if (usage == null) {
            return List.of();
        }
        List<Origin> across = !usage.isDefinition()
                ? List.of()
                : new ModelBindings(analysis)
                        .counterparts(usage.symbol()).stream()
                                .flatMap(symbol -> Stream.ofNullable(symbol.origin()))
                                .filter(origin -> isDeclaration(origin) != isDeclaration(usage.place()))
                                .distinct()
                                .toList();
        return (across.isEmpty() ? origins(usage.symbol(), analysis) : across.stream())
                .map(origin -> FileSpan.of(origin, analysis))
                .toList();
    }

    private static boolean isDeclaration(Origin origin) {
        return origin.segment().statement() instanceof Declaration;
    }

    private static Stream<Origin> origins(Symbol symbol, Analysis analysis) {
        if (symbol instanceof Symbol.OfObject of && of.object() instanceof UserFunctions functions) {
            return functions.overloads().stream().map(UserFunctions.Overload::origin);
        }
        if (symbol instanceof Symbol.OfField field
                && Objects.equals(field.origin(), field.type().origin())) {
            return Usage.of(List.of(symbol), analysis.files(), analysis).stream()
                    .map(Usage::place)
                    .filter(place -> place.segment().statement() instanceof Ddl.AlterType)
                    .limit(1);
        }
        return Stream.ofNullable(symbol.origin());
    }
}
