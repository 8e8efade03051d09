package cqm.ide.decoration;

import cqm.analysis.Analysis;
import cqm.ide.symbol.ModelBindings;
import cqm.model.ModelQuery;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A code lens: something to click above a query, a write or a table. {@code span} covers its name in the file. */
public record Lens(Action action, Span span) {
    public enum Action {
        GENERATE_TABLE,
        SHOW_TABLE,
        SHOW_CQL,
        SHOW_QUERIES
    }

    /**
     * The lenses of a file, without their titles. A title can be costly, so {@link Lenses#title} computes it on demand.
     */
    public static List<Lens> in(Analysis analysis, SourceFile file) {
        List<Lens> lenses = new ArrayList<>();
        ModelBindings bindings = new ModelBindings(analysis);
        for (int index = 0; index < file.segments().size(); index++) {
            Segment segment = file.segments().get(index);
            int start = file.startOf(index);
            ModelQuery query = segment.statement() instanceof Declaration.Query
                    ? analysis.model(file.id()).query(segment)
                    : null;
            if (query != null) {
                actions(query, bindings.tableOf(query))
                        .forEach(action -> lenses.add(
                                new Lens(action, query.origin().span().shift(start))));
            } else if (segment.statement() instanceof Declaration.Write write) {
                lenses.add(new Lens(Action.SHOW_CQL, write.name().span().shift(start)));
            } else if (segment.statement() instanceof Ddl.CreateTable
                    || segment.statement() instanceof Ddl.CreateView) {
                lenses.add(new Lens(
                        Action.SHOW_QUERIES,
                        ((Ddl) segment.statement()).subject().name().span().shift(start)));
            }
        }
        return lenses;
    }

    private static List<Action> actions(ModelQuery query, @Nullable Table table) {
        Origin origin = table == null ? null : table.origin();
        boolean isElsewhere = origin != null && !origin.equals(query.origin());
        if (query.derived() == null) {
            return isElsewhere ? List.of(Action.SHOW_TABLE) : List.of();
        }
        return List.of(isElsewhere ? Action.SHOW_TABLE : Action.GENERATE_TABLE, Action.SHOW_CQL);
    }
}
