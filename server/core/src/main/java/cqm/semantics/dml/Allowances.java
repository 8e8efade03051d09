package cqm.semantics.dml;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.semantics.dialect.Allowance;
import cqm.semantics.dialect.Feature;
import cqm.semantics.dialect.Support;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.semantics.types.TypeRuleId;
import cqm.settings.Target;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.util.List;
import java.util.Set;

/** Lists the reads and writes that Cassandra 5.0 refuses but that another database, such as ScyllaDB, accepts. */
public final class Allowances {
    private static final Set<RuleId> UNKNOWN_NAMES = Set.of(CommonRuleId.UNKNOWN_TABLE, CommonRuleId.UNKNOWN_COLUMN);
    private static final Set<RuleId> RESTRICTIONS = Set.of(
            RestrictionRuleId.RESTRICTION_UNSUPPORTED, RestrictionRuleId.INDEX_REQUIRED, TypeRuleId.NULL_NOT_ALLOWED);

    private static final List<Allowance> ALL = List.of(
            // On a target whose system tables cqm does not fully know, an unknown one may exist.
            new Allowance(
                    Support.EVERYWHERE.except(Feature.KNOWN_SYSTEM_TABLES.support()),
                    UNKNOWN_NAMES,
                    site -> site.onTable(table ->
                            table.keyspace() != null && table.keyspace().value().startsWith("system"))),
            // ScyllaDB creates a change data capture log table beside the table that it logs.
            new Allowance(
                    Support.SCYLLA,
                    UNKNOWN_NAMES,
                    site -> site.onTable(table -> table.name().value().endsWith("_scylla_cdc_log"))),
            // ScyllaDB accepts LIKE without an index, comparisons with null, and conditions on a list's element.
            new Allowance(
                    Support.SCYLLA,
                    RESTRICTIONS,
                    site -> site.inRelation(relation -> relation.operator() == Operator.LIKE
                            || relation.subject() instanceof ColumnReference.Element
                            || (relation.value() instanceof Expr.Literal value
                                    && value.kind() == Expr.Literal.Kind.NULL))),
            // ScyllaDB accepts several conditions on one column.
            new Allowance(
                    Support.SCYLLA,
                    Set.of(RestrictionRuleId.RESTRICTION_CONFLICT),
                    site -> site.statement() instanceof Dml.Select));

    private Allowances() {}

    /** Removes the findings about things that Cassandra refuses but this target accepts. */
    public static List<Finding> apply(List<Finding> findings, Dml statement, Target target) {
        return findings.stream()
                .filter(finding -> ALL.stream().noneMatch(allowance -> allowance.covers(finding, statement, target)))
                .toList();
    }
}
