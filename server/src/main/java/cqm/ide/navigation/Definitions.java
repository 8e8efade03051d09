package cqm.ide.navigation;

import cqm.analysis.Analysis;
import cqm.ide.symbol.Bindings;
import cqm.ide.symbol.Location;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.schema.Functions;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Origin;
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
    public static List<Location> at(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        if (usage == null) {
            return List.of();
        }
        List<Origin> across = !usage.isDefinition()
                ? List.of()
                : new Bindings(analysis)
                        .counterparts(usage.symbol()).stream()
                                .flatMap(symbol -> Stream.ofNullable(symbol.origin()))
                                .filter(origin -> isDeclaration(origin) != isDeclaration(usage.place()))
                                .distinct()
                                .toList();
        return (across.isEmpty() ? origins(usage.symbol(), analysis) : across.stream())
                .map(origin -> Location.of(origin, analysis))
                .toList();
    }

    private static boolean isDeclaration(Origin origin) {
        return origin.segment().statement() instanceof Declaration;
    }

    private static Stream<Origin> origins(Symbol symbol, Analysis analysis) {
        if (symbol instanceof Symbol.OfObject of && of.object() instanceof Functions functions) {
            return functions.overloads().stream().map(Functions.Overload::origin);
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
