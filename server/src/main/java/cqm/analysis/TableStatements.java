package cqm.analysis;

import cqm.embedded.Programs;
import cqm.model.script.GeneratedHeader;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.scope.StatementFinder;
import cqm.syntax.Dml;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import cqm.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the statements about a table. What cqm generated does not count, since it only repeats a model. */
final class TableStatements implements StatementFinder {
    private final Analysis analysis;
    private final Workspace workspace;

    TableStatements(Analysis analysis, Workspace workspace) {
        this.analysis = analysis;
        this.workspace = workspace;
    }

    @Override
    public List<Segment> usesOf(Table table, FileId asking) {
        return find(workspace.mentions().usesOf(table.name().name()), asking, segment -> uses(segment, table));
    }

    @Override
    public List<Segment> builtOn(Table table, FileId asking) {
        return find(workspace.mentions().builtOn(table.name().name()), asking, segment -> true);
    }

    private List<Segment> find(Set<Segment> mentions, FileId asking, Predicate<Segment> wanted) {
        if (mentions.isEmpty()) {
            return List.of();
        }
        return analysis.exclusively(() -> mentions.stream()
                .filter(segment -> !workspace.isIsolated() || segment.file().equals(asking))
                .filter(segment ->
                        !GeneratedHeader.isIn(workspace.file(segment.file()).segments()))
                .filter(wanted)
                .filter(segment -> !Programs.isProgram(segment.file()) || StringFindings.isCql(segment, analysis))
                .sorted(Comparator.comparing(Segment::file)
                        .thenComparingInt(
                                segment -> workspace.file(segment.file()).indexOf(segment)))
                .toList());
    }

    private boolean uses(Segment segment, Table table) {
        Catalog catalog = analysis.context(segment).catalog();
        return ((Dml) segment.statement())
                .parts().stream()
                        .map(part -> catalog.table(part.table()))
                        .anyMatch(used -> used != null
                                && used.name().equals(table.name())
                                && Objects.equals(used.origin(), table.origin()));
    }
}
