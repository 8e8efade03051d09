package cqm.semantics.dml;

import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.expressions.SelectorChecker;
import cqm.semantics.restrictions.KeyWording;
import cqm.semantics.restrictions.WhereClause;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.util.List;
import java.util.Objects;

/** Checks {@code GROUP BY}. Only adjacent rows can be grouped, so the groups must follow the primary key. */
final class GroupByValidator {
    private final Dml.Select select;
    private final WhereClause where;
    private final SelectorChecker selectors;
    private final List<Column> key;

    GroupByValidator(Dml.Select select, WhereClause where, SelectorChecker selectors) {
        this.select = select;
        this.where = where;
        this.selectors = selectors;
        this.key = where.table().primaryKey();
    }

    void check() {
        List<Expr> groups = select.groupBy();
        int partitionSize = where.table().partitionKey().size();
        int next = 0;
        for (int i = 0; i < groups.size(); i++) {
            Expr group = groups.get(i);
            if (group instanceof Expr.Hole) {
                return;
            }
            Column column = column(group, i == groups.size() - 1 || !(groups.get(i + 1) instanceof Expr.Column));
            int position = key.indexOf(column);
            if (position < next) {
                throw refuse(
                        group,
                        "Cannot group by " + Identifiers.code(column.name())
                                + (position < 0
                                        ? ": it is not in the primary key."
                                        : " here: it comes earlier in the primary key."));
            }
            for (Column skipped : key.subList(next, position)) {
                if (!where.fixes(skipped)) {
                    throw refuse(
                            group,
                            "Cannot group by " + Identifiers.code(column.name()) + ": "
                                    + Identifiers.code(skipped.name())
                                    + " comes before it, and is neither grouped by nor restricted by =.");
                }
            }
            next = position + 1;
        }
        Expr last = groups.get(groups.size() - 1);
        if (next < partitionSize) {
            throw refuse(
                    last,
                    "Cannot group by a part of the partition key: " + KeyWording.are(key.subList(next, partitionSize))
                            + " missing.");
        }
        if (next > partitionSize && select.distinct()) {
            throw refuse(last, "DISTINCT lists partitions, so it cannot be grouped by a clustering column.");
        }
    }

    private Column column(Expr group, boolean mayBeCall) {
        List<Column> columns = ExprWalker.columns(group).stream()
                .map(name -> where.table().column(name.value()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!(group instanceof Expr.Column)) {
            selectors.check(group);
            if (!mayBeCall
                    || columns.size() != 1
                    || columns.get(0).role() != Column.Role.CLUSTERING
                    || !selectors.isMonotonic(group)) {
                throw refuse(
                        group,
                        "Only the last group can be computed, from one clustering column and with a function that keeps"
                                + " its order, such as `floor`.");
            }
        }
        return columns.get(0);
    }

    private RefusedException refuse(Expr group, String message) {
        return new RefusedException(StatementRuleId.GROUP_UNSUPPORTED
                .error(group.span(), message)
                .withHelp("Group by the whole partition key, then by clustering columns in order: "
                        + KeyWording.tuple(key) + "."));
    }
}
