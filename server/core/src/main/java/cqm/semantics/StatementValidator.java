package cqm.semantics;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.semantics.ddl.DdlValidator;
import cqm.semantics.ddl.common.DdlResult;
import cqm.semantics.dialect.DialectValidator;
import cqm.semantics.dml.Allowances;
import cqm.semantics.dml.DmlValidator;
import cqm.settings.Settings;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import java.util.List;
import java.util.stream.Stream;

/**
 * Decides whether the target database would refuse a statement. It runs the dialect checks first, and then the checks
 * of the schema or of the data.
 */
public final class StatementValidator {
    private StatementValidator() {}

    /** Checks a DDL or {@code USE} statement, and returns its findings and its changes to the schema. */
    public static DdlResult onSchema(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        DdlResult transition = dialect.stream().anyMatch(Finding::isError)
                ? DdlValidator.refused(segment, catalog, settings)
                : DdlValidator.of(segment, catalog, settings);
        return dialect.isEmpty()
                ? transition
                : new DdlResult(transition.changes(), concat(dialect, transition.findings()));
    }

    /** Checks a statement that parses and is neither DDL nor {@code USE}. */
    public static List<Finding> onData(Segment segment, Catalog catalog, Settings settings) {
        List<Finding> dialect = dialect(segment, settings);
        if (!(segment.statement() instanceof Dml dml) || dialect.stream().anyMatch(Finding::isError)) {
            return dialect;
        }
        List<Finding> findings = DmlValidator.check(dml, catalog, settings);
        return findings.isEmpty() ? dialect : concat(dialect, Allowances.apply(findings, dml, settings.target()));
    }

    private static List<Finding> dialect(Segment segment, Settings settings) {
        return segment.errors().isEmpty() ? DialectValidator.check(segment, settings) : List.of();
    }

    private static List<Finding> concat(List<Finding> first, List<Finding> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
