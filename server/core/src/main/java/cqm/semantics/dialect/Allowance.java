package cqm.semantics.dialect;

import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.settings.Target;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Something that Cassandra 5.0 refuses, but that another database or version accepts.
 *
 * @param rules the rules under which the refusal is reported
 */
public record Allowance(Support support, Set<RuleId> rules, Predicate<Site> applies) {

    /** The place in a statement at which the refusal is reported. */
    public record Site(Dml statement, Span span) {
        public boolean inRelation(Predicate<Relation> test) {
            return statement.parts().stream()
                    .flatMap(part -> FeatureUses.relations(part).stream())
                    .anyMatch(relation -> relation.span().touches(span) && test.test(relation));
        }

        public boolean onTable(Predicate<QualifiedName> test) {
            return statement.parts().stream().map(Dml.OnTable::table).anyMatch(test);
        }
    }

    public boolean covers(Finding finding, Dml statement, Target target) {
        return support.includes(target)
                && rules.contains(finding.rule())
                && applies.test(new Site(statement, finding.span()));
    }
}
