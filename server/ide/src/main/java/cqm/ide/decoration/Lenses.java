package cqm.ide.decoration;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.analysis.QuickFix;
import cqm.ide.generate.GeneratedStatements;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.ModelBindings;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.model.concept.ModelRuleId;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes the title of a code lens, and what a click on it does. */
public final class Lenses {
    public sealed interface Outcome {}

    public record Change(QuickFix remedy) implements Outcome {}

    public record Tell(String text) implements Outcome {}

    /** The CQL of the query or write that has this name. */
    public record Show(String name, String cql) implements Outcome {}

    /** At least one place, of which the user picks one. */
    public record Visit(List<Stop> stops) implements Outcome {}

    public record Stop(String label, FileSpan location) {}

    private final Analysis analysis;
    private final ModelBindings bindings;
    private final Usage usage;

    private Lenses(Analysis analysis, Usage usage) {
        this.analysis = analysis;
        this.bindings = new ModelBindings(analysis);
        this.usage = usage;
    }

    /** The lenses of the query, write or table whose name is at the offset; null if cqm does not know that name. */
    public static @Nullable Lenses at(Analysis analysis, SourceFile file, int offset) {
        Usage usage = Usage.at(analysis, file, offset);
        return usage == null ? null : new Lenses(analysis, usage);
    }

    public String title(Lens.Action action) {
        return switch (action) {
            case GENERATE_TABLE -> "Generate table";
            case SHOW_CQL -> "Show CQL";
            case SHOW_TABLE ->
                table().stream()
                        .map(stop -> "Table " + stop.label())
                        .findFirst()
                        .orElse("No table");
            case SHOW_QUERIES -> counts();
        };
    }

    public Outcome click(Lens.Action action) {
        return switch (action) {
            case GENERATE_TABLE -> generate();
            case SHOW_CQL -> show();
            case SHOW_TABLE -> visit(table(), "This query has no table.");
            case SHOW_QUERIES ->
                visit(
                        Stream.concat(queries().stream(), statements().stream()).toList(),
                        "No query or statement that cqm can see uses this table.");
        };
    }

    private Outcome show() {
        Segment segment = usage.place().segment();
        String name = usage.place().span().in(segment.text());
        return new Show(name, GeneratedStatements.named(analysis, segment.file(), name));
    }

    private static Outcome visit(List<Stop> stops, String otherwise) {
        return stops.isEmpty() ? new Tell(otherwise) : new Visit(stops);
    }

    private String counts() {
        int queries = queries().size();
        int statements = statements().size();
        List<String> parts = new ArrayList<>();
        if (queries > 0) {
            parts.add(queries + (queries == 1 ? " query" : " queries"));
        }
        if (statements > 0) {
            parts.add(Prose.count(statements, "statement"));
        }
        return parts.isEmpty() ? "No queries" : String.join(", ", parts);
    }

    private List<Stop> table() {
        Table table = usage.symbol() instanceof Symbol.OfQuery of ? bindings.tableOf(of.query()) : null;
        return table == null || table.origin() == null
                ? List.of()
                : List.of(new Stop(Identifiers.quote(table.name().name()), FileSpan.of(table.origin(), analysis)));
    }

    private List<Stop> queries() {
        return usage.symbol() instanceof Symbol.OfTable of
                ? bindings.queriesOf(of.table()).stream()
                        .map(query -> new Stop(query.name(), FileSpan.of(query.origin(), analysis)))
                        .toList()
                : List.of();
    }

    private List<Stop> statements() {
        List<Segment> segments = usage.symbol() instanceof Symbol.OfTable of
                ? analysis.context(usage.place().segment()).statementsOn(of.table())
                : List.of();
        return segments.stream()
                .map(segment ->
                        FileSpan.of(new Origin(segment, segment.statement().span()), analysis))
                .map(location -> new Stop(location.describe(analysis), location))
                .toList();
    }

    /** Makes the same edit as the quick fix "Generate table", even where that fix's finding is silenced. */
    private Outcome generate() {
        Origin place = usage.place();
        SourceFile file = analysis.file(place.segment().file());
        Problem missing = new Problem(
                file, file.indexOf(place.segment()), ModelRuleId.QUERY_WITHOUT_TABLE.info(place.span(), ""));
        return analysis.remedies(missing).stream()
                .findFirst()
                .<Outcome>map(Change::new)
                .orElse(new Tell("There is no table to generate here."));
    }
}
