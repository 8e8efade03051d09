package cqm.semantics;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Change;
import cqm.schema.Table;
import cqm.semantics.ddl.Transition;
import cqm.semantics.ddl.Transitions;
import cqm.semantics.dml.Queries;
import cqm.settings.Settings;
import cqm.syntax.Ddl;
import cqm.syntax.Dml;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Would the target refuse this statement? Puts together the checks of dialect, schema and data, in that order. */
public final class Verdicts {
    private Verdicts() {}

    /** For DDL and {@code USE}. */
    public static Transition onSchema(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        Transition transition = Transitions.of(segment, catalog, settings);
        if (dialect.stream().noneMatch(Finding::isError)) {
            return dialect.isEmpty()
                    ? transition
                    : new Transition(transition.changes(), concat(dialect, transition.findings()));
        }
        List<Change> lent = new ArrayList<>();
        for (Change change : transition.changes()) {
            if (change instanceof Change.Put put
                    && segment.statement() instanceof Ddl.Creation
                    && !(segment.statement() instanceof Ddl.CreateIndex)) {
                lent.add(put.object() instanceof Table table ? new Change.Put(table.lent(table.isPartial())) : change);
            }
        }
        return new Transition(lent, dialect);
    }

    /** For any other statement that parses. */
    public static List<Finding> onData(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        if (!(segment.statement() instanceof Dml dml) || dialect.stream().anyMatch(Finding::isError)) {
            return dialect;
        }
        return concat(dialect, Queries.check(dml, catalog, settings));
    }

    @SuppressWarnings("UnusedVariable")
    private static List<Finding> dialect(Segment segment, Settings settings) {
        return List.of(); // The ddl owner: return segment.errors().isEmpty() ? Dialects.check(segment, settings) :
        // List.of();
    }

    private static List<Finding> concat(List<Finding> first, List<Finding> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
