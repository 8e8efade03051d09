package cqm.semantics;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.semantics.ddl.Transition;
import cqm.semantics.ddl.Transitions;
import cqm.semantics.dml.Allowances;
import cqm.semantics.dml.Queries;
import cqm.semantics.target.Dialects;
import cqm.settings.Settings;
import cqm.syntax.Dml;
import cqm.syntax.Segment;
import java.util.List;
import java.util.stream.Stream;

/**
 * Decides whether the target database would refuse a statement. It runs the dialect checks first, and then the checks
 * of the schema or of the data.
 */
public final class Verdicts {
    private Verdicts() {}

    /** Checks a DDL or {@code USE} statement, and returns its findings and its changes to the schema. */
    public static Transition onSchema(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        Transition transition = dialect.stream().anyMatch(Finding::isError)
                ? Transitions.refused(segment, catalog, settings)
                : Transitions.of(segment, catalog, settings);
        return dialect.isEmpty()
                ? transition
                : new Transition(transition.changes(), concat(dialect, transition.findings()));
    }

    /** Checks a statement that parses and is neither DDL nor {@code USE}. */
    public static List<Finding> onData(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        if (!(segment.statement() instanceof Dml dml) || dialect.stream().anyMatch(Finding::isError)) {
            return dialect;
        }
        List<Finding> findings = Queries.check(dml, catalog, settings);
        return findings.isEmpty() ? dialect : concat(dialect, Allowances.apply(findings, dml, settings.target()));
    }

    private static List<Finding> dialect(Segment segment, Settings settings) {
        return segment.errors().isEmpty() ? Dialects.check(segment, settings) : List.of();
    }

    private static List<Finding> concat(List<Finding> first, List<Finding> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
