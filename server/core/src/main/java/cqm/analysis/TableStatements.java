package cqm.analysis;

import cqm.model.QueryTable;
import cqm.model.script.GeneratedHeader;
import cqm.programs.Programs;
import cqm.resolve.StatementFinder;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import cqm.workspace.Workspace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the statements that define or use a table. Those in generated scripts do not count, since they only repeat a
 * model.
 */
final class TableStatements implements StatementFinder {
    private record Question(
            ObjectName table,
            @Nullable Origin origin,
            @Nullable FileId asking) {}

    private final Analysis analysis;
    private final Workspace workspace;
    /** Each of a table's statements may ask for all the others, so the answers are kept until a file changes. */
    private final Map<Question, List<Segment>> knownUses = new HashMap<>();

    private long revision = -1;

    TableStatements(Analysis analysis, Workspace workspace) {
        this.analysis = analysis;
        this.workspace = workspace;
    }

    @Override
    public List<Segment> usesOf(Table table, FileId asking) {
        Set<Segment> mentions = workspace.mentions().usesOf(table.name().name());
        if (mentions.isEmpty()) {
            return List.of();
        }
        return analysis.exclusively(() -> {
            if (revision != workspace.revision()) {
                revision = workspace.revision();
                knownUses.clear();
            }
            Question question = new Question(table.name(), table.origin(), workspace.isIsolated() ? asking : null);
            List<Segment> found = knownUses.get(question);
            if (found == null) {
                found = find(mentions, asking, segment -> uses(segment, table));
                knownUses.put(question, found);
            }
            return found;
        });
    }

    @Override
    public List<Segment> copiesOf(Table table, FileId asking) {
        return find(workspace.mentions().copiesOf(table.name().name()), asking, segment -> true);
    }

    @Override
    public List<Segment> builtOn(Table table, FileId asking) {
        return find(workspace.mentions().builtOn(table.name().name()), asking, segment -> true);
    }

    @Override
    public List<Segment> queriesOf(Table table, FileId asking) {
        return find(workspace.mentions().queriesOf(table.name().name()), asking, query -> isTableOf(query, table));
    }

    private boolean isTableOf(Segment query, Table table) {
        QueryTable home = analysis.model(query.file()).home(table.name().name());
        Table written =
                home == null ? null : home.written(analysis.context(query).finalCatalog());
        return written != null && Objects.equals(written.origin(), table.origin());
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
                .filter(segment -> !Programs.isProgram(segment.file()) || ProgramFindings.isCql(segment, analysis))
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
