package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.ModelRuleId;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableDerivation;
import cqm.rules.framework.QueryRule;
import cqm.schema.CqlType;
import cqm.schema.TypeContents;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.types.Receiver;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.text.Prose;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports the errors that keep a table from being derived for a query, and counters of rows that expire. */
public final class QueryFaults implements QueryRule {

    @Override
    public void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report) {
        if (query.fault() != null) {
            report.accept(query.fault());
        }
        BoundQuery bound = query.bound();
        if (bound == null) {
            return;
        }
        Name name = query.declaration().name();
        Target target = context.settings().target();
        int longest = NameValidator.longestForTable(target);
        if (query.ownsTable()
                && !name.isTemplated()
                && !(NameValidator.isPlain(name.value()) && name.value().length() <= longest)) {
            report.accept(ModelRuleId.QUERY_UNSERVABLE.error(
                    name.span(),
                    "A query's name becomes its table's name, which can only have up to " + longest
                            + " letters, digits and underscores."));
        }
        bound.rows().filters().forEach(filter -> checkLiteral(filter, bound.rows(), context, report));
        if (bound.isAggregate() && bound.rows().keep() > 0) {
            List<String> expiring = bound.rows().sources().stream()
                    .filter(type -> type.keep() > 0)
                    .map(type -> "`" + type.name() + "`")
                    .toList();
            report.accept(ModelRuleId.COUNTER_OUTLIVES_ROWS
                    .warning(
                            name.span(),
                            "Instances of " + Prose.and(expiring)
                                    + " expire, but counters cannot, so the totals will still include the expired ones.")
                    .withHelp("Count by period with BUCKET BY, and read only the periods that are still kept."));
        }
    }

    /**
     * Reports a key column whose user type contains a {@code duration}. Deriving the table cannot detect this, since it
     * does not see the definitions of user types.
     */
    static Optional<Finding> inKey(ModelQuery query, RuleContext context) {
        return Stream.ofNullable(query.derived())
                .flatMap(derived -> derived.table().primaryKey().stream())
                .filter(column -> new TypeContents(context.catalog()).hasDuration(column.type()))
                .findFirst()
                .map(column -> TableDerivation.durationInKey(query.origin().span(), Identifiers.code(column.name())));
    }

    private static void checkLiteral(
            RowSource.Filter filter, RowSource rows, RuleContext context, Consumer<Finding> report) {
        CqlType type = filter.path().last().type();
        if (filter.operator() == Operator.CONTAINS || filter.operator() == Operator.CONTAINS_KEY) {
            type = new ColumnValue.Element(filter.path(), filter.operator() == Operator.CONTAINS_KEY).type();
        }
        TermChecker values = new TermChecker(context.catalog(), null);
        Receiver receiver = Receiver.named(rows.code(filter.path()), type);
        try {
            for (Expr value : filter.operator() == Operator.IN && filter.value() instanceof Expr.TupleOf list
                    ? list.elements()
                    : List.of(filter.value())) {
                values.check(value, receiver);
            }
        } catch (RefusedException refused) {
            report.accept(refused.finding());
        }
    }
}
