package cqm.semantics.target;

import cqm.finding.CommonRule;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.semantics.restrictions.RestrictionRule;
import cqm.semantics.types.TypeRule;
import cqm.settings.Target;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Operator;
import cqm.syntax.QualifiedName;
import cqm.syntax.Relation;
import cqm.syntax.Subject;
import cqm.text.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Something that Cassandra 5.0 refuses and other targets accept.
 *
 * @param rules the ids under which 5.0's refusal is reported
 */
record Allowance(Support support, Set<RuleId> rules, Predicate<Site> applies) {

    record Site(Dml statement, Span span) {
        boolean inRelation(Predicate<Relation> test) {
            return statement.parts().stream()
                    .flatMap(part -> FeatureUses.relations(part).stream())
                    .anyMatch(relation -> relation.span().touches(span) && test.test(relation));
        }

        boolean onTable(Predicate<QualifiedName> test) {
            return statement.parts().stream().map(Dml.OnTable::table).anyMatch(test);
        }
    }

    private static final Set<RuleId> UNKNOWN_NAMES = Set.of(CommonRule.UNKNOWN_TABLE, CommonRule.UNKNOWN_COLUMN);
    private static final Set<RuleId> RESTRICTIONS =
            Set.of(RestrictionRule.RESTRICTION_UNSUPPORTED, RestrictionRule.INDEX_REQUIRED, TypeRule.NULL_NOT_ALLOWED);

    private static final List<Allowance> ALL = List.of(
            // The system tables that cqm knows are those of 5.0.
            new Allowance(
                    Support.EVERYWHERE,
                    UNKNOWN_NAMES,
                    site -> site.onTable(table ->
                            table.keyspace() != null && table.keyspace().value().startsWith("system"))),
            // The table that logs another's changes.
            new Allowance(
                    Support.SCYLLA,
                    UNKNOWN_NAMES,
                    site -> site.onTable(table -> table.name().value().endsWith("_scylla_cdc_log"))),
            // LIKE without an index, comparisons with null, and a list's element.
            new Allowance(
                    Support.SCYLLA,
                    RESTRICTIONS,
                    site -> site.inRelation(relation -> relation.operator() == Operator.LIKE
                            || relation.subject() instanceof Subject.Element
                            || (relation.value() instanceof Expr.Literal value
                                    && value.kind() == Expr.Literal.Kind.NULL))),
            // Several conditions on one column.
            new Allowance(
                    Support.SCYLLA,
                    Set.of(RestrictionRule.RESTRICTION_CONFLICT),
                    site -> site.statement() instanceof Dml.Select));

    static boolean covers(Finding finding, Dml statement, Target target) {
        return ALL.stream()
                .anyMatch(allowance -> allowance.support.includes(target)
                        && allowance.rules.contains(finding.rule())
                        && allowance.applies.test(new Site(statement, finding.span())));
    }
}
