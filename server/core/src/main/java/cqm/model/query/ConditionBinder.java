package cqm.model.query;

import cqm.finding.RefusedException;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.print.ExprPrinter;
import cqm.schema.CqlType;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.QueryBody;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Resolves the {@code WHERE} conditions of a query. One with a bind marker is a search, which shapes the table's key.
 * One with a literal is a filter, which chooses the rows that the table holds.
 */
final class ConditionBinder {
    private final PathResolver scope;
    private final RowSource rows;
    private final FieldNamer fields;
    private final ExprPrinter printer;
    private final List<BoundQuery.Search> searches = new ArrayList<>();
    private final List<ColumnValue.Element> elements = new ArrayList<>();
    private final List<RowSource.Filter> filters = new ArrayList<>();

    ConditionBinder(PathResolver scope, RowSource rows, FieldNamer fields, ExprPrinter printer) {
        this.scope = scope;
        this.rows = rows;
        this.fields = fields;
        this.printer = printer;
    }

    List<BoundQuery.Search> searches() {
        return List.copyOf(searches);
    }

    RowSource narrowed() {
        return new RowSource(
                rows.types(),
                rows.graph(),
                rows.sources(),
                rows.matches(),
                List.copyOf(elements),
                List.copyOf(filters));
    }

    void add(QueryBody.Condition condition) {
        MemberPath path = scope.resolve(condition.path().steps());
        List<MemberPath> attributes = rows.types().attributes(path);
        Operator operator = condition.operator();
        Expr value = condition.value();
        boolean contains = operator == Operator.CONTAINS || operator == Operator.CONTAINS_KEY;
        boolean isFilter = isLiteral(value);
        if (!isFilter && !isSupplied(value, operator)) {
            throw refusal(
                    value.span(),
                    "This value must be a bind marker such as `?`, or a literal other than null.",
                    "Write `?`, and compute the value in the application.");
        }
        if (operator == Operator.LIKE || operator == Operator.IS_NOT || operator == Operator.NOT_EQUAL) {
            throw refusal(
                    condition.span(),
                    "No table can be designed to search with `" + operator.cql() + "`.",
                    "Search with `=`, `IN`, `CONTAINS` or a range.");
        }
        CqlType type = attributes.get(0).last().type();
        if (contains
                && (path.target() != null
                        || !(operator == Operator.CONTAINS ? type.isCollection() : type instanceof CqlType.MapOf))) {
            throw refusal(
                    condition.span(),
                    "`" + operator.cql() + "` needs a " + (operator == Operator.CONTAINS ? "collection" : "map")
                            + ", and " + rows.code(path) + " is not one.",
                    "Compare it with `=`.");
        }
        if (attributes.size() > 1 && (isFilter || operator.isRange() || value instanceof Expr.TupleOf)) {
            throw refusal(
                    condition.span(),
                    rows.code(path) + " stands for "
                            + Prose.and(attributes.stream().map(rows::code).toList())
                            + ", so it takes only `= ?` or `IN ?`.",
                    "Write a condition for each of them.");
        }
        if (isFilter) {
            filter(new RowSource.Filter(attributes.get(0), operator, value, printer.print(value)), condition.span());
        } else if (contains) {
            ColumnValue.Element element = new ColumnValue.Element(path, operator == Operator.CONTAINS_KEY);
            String name = value instanceof Expr.Marker marker && marker.name() != null
                    ? marker.name().value()
                    : element.columnName();
            search(fields.of(element, name, condition.path().span()), Operator.EQUAL, condition, false);
            elements.add(element);
        } else {
            fields.of(path, condition.path().span())
                    .forEach(field -> search(field, operator, condition, attributes.size() > 1));
        }
    }

    private void filter(RowSource.Filter filter, Span span) {
        for (RowSource.Filter earlier : filters) {
            boolean bothEqual = earlier.operator() == Operator.EQUAL && filter.operator() == Operator.EQUAL;
            if (bothEqual && rows.graph().same(earlier.path(), filter.path())) {
                throw refusal(
                        span,
                        rows.code(filter.path()) + " is already required to equal " + earlier.cql() + ".",
                        "To accept either of two values, use `IN`.");
            }
        }
        filters.add(filter);
    }

    private void search(QueryField field, Operator operator, QueryBody.Condition condition, boolean isPart) {
        for (BoundQuery.Search earlier : searches) {
            if (!earlier.field().equals(field)) {
                continue;
            }
            if (operator == Operator.EQUAL && earlier.operator() == Operator.EQUAL && (isPart || earlier.isPart())) {
                // This happens in `hotel = ? AND room = ?` when the room's key includes the hotel's key.
                return;
            }
            boolean oppositeBounds = operator.isRange()
                    && earlier.operator().isRange()
                    && operator.isLowerBound() != earlier.operator().isLowerBound();
            if (!oppositeBounds) {
                throw refusal(
                        condition.span(),
                        rows.code(field.value()) + " is already searched by an earlier condition.",
                        "Keep one condition for it, or one lower and one upper bound.");
            }
        }
        Expr value = condition.value();
        boolean spelled =
                value instanceof Expr.TupleOf || (value instanceof Expr.Marker marker && marker.name() != null);
        searches.add(new BoundQuery.Search(
                field, operator, spelled && !isPart ? printer.print(value) : null, isPart, condition.span()));
    }

    private static boolean isSupplied(Expr value, Operator operator) {
        if (operator == Operator.IN && value instanceof Expr.TupleOf list) {
            return !list.elements().isEmpty()
                    && list.elements().stream().allMatch(item -> isLiteral(item) || isSupplied(item, Operator.EQUAL));
        }
        return value instanceof Expr.Marker || value instanceof Expr.Hole;
    }

    private static boolean isLiteral(Expr value) {
        if (value instanceof Expr.TupleOf tuple) {
            return !tuple.elements().isEmpty() && tuple.elements().stream().allMatch(ConditionBinder::isLiteral);
        } else if (value instanceof Expr.ListOf list) {
            return list.elements().stream().allMatch(ConditionBinder::isLiteral);
        } else if (value instanceof Expr.SetOf set) {
            return set.elements().stream().allMatch(ConditionBinder::isLiteral);
        } else if (value instanceof Expr.MapOf map) {
            return map.entries().stream().allMatch(entry -> isLiteral(entry.key()) && isLiteral(entry.value()));
        } else if (value instanceof Expr.FieldsOf fields) {
            return fields.entries().stream().allMatch(entry -> isLiteral(entry.value()));
        }
        return value instanceof Expr.Literal literal && literal.kind() != Expr.Literal.Kind.NULL;
    }

    private static RefusedException refusal(Span span, String message, String help) {
        return new RefusedException(
                ModelRuleId.INVALID_SEARCH.error(span, message).withHelp(help));
    }
}
