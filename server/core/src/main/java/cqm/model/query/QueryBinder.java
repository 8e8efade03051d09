package cqm.model.query;

import cqm.finding.RefusedException;
import cqm.model.concept.EntityType;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.model.concept.TypeLookup;
import cqm.print.ExprPrinter;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.QueryBody;
import cqm.text.Prose;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the names in a query, and checks that it makes sense. */
public final class QueryBinder {
    private final QueryBody body;
    private final PathResolver scope;
    private final FieldNamer fields;
    private final ExprPrinter printer;
    private final RowSource joined;

    private QueryBinder(QueryBody body, String source, TypeLookup types) {
        this.body = body;
        this.joined = JoinBinder.bind(body, types);
        this.scope = new PathResolver(
                types, joined.sources().stream().map(EntityType::name).toList());
        this.fields = new FieldNamer(joined);
        this.printer = new ExprPrinter(source);
    }

    /**
     * Throws {@link RefusedException} at the query's first error, and {@link UndecidedException} if one of its types has
     * an error.
     *
     * @param source the text that the body's spans are in
     */
    public static BoundQuery bind(QueryBody body, String source, TypeLookup types) {
        return new QueryBinder(body, source, types).bind();
    }

    /** The key's fields are named before the selected ones, so that selecting more never renames a key column. */
    private BoundQuery bind() {
        body.selection().forEach(this::alias);
        ConditionBinder conditions = new ConditionBinder(scope, joined, fields, printer);
        body.where().forEach(conditions::add);
        RowSource rows = conditions.narrowed();
        FunctionBinder computed = new FunctionBinder(scope, rows, fields);
        List<QueryField> partition = partition(conditions.searches());
        List<QueryField> buckets = body.buckets().stream()
                .map(bucket -> computed.bucket(bucket, partition))
                .distinct()
                .toList();
        List<BoundQuery.Order> order = order();
        boolean aggregates = body.selection().stream().anyMatch(QueryBody.Aggregate.class::isInstance);
        // An aggregate query is keyed by its groups, but other code still asks for this key, so it must be known.
        List<MemberPath> ownKey = rows.key();
        List<QueryField> key = aggregates ? groups() : rowKey(rows, ownKey);
        List<QueryField> selected = body.selection().stream()
                .flatMap(item -> select(item, computed).stream())
                .distinct()
                .toList();
        BoundQuery query =
                new BoundQuery(rows, selected, conditions.searches(), partition, buckets, order, key, limit());
        if (aggregates) {
            requireGrouped(query);
        }
        return query;
    }

    private void alias(QueryBody.Item item) {
        if (item instanceof QueryBody.Selected selected) {
            MemberPath path = resolve(selected.path());
            List<MemberPath> attributes = scope.types().attributes(path);
            if (selected.alias() != null && attributes.size() > 1) {
                throw new RefusedException(ModelRuleId.COLUMN_COLLISION
                        .error(
                                selected.span(),
                                joined.code(path) + " stands for " + attributes.size()
                                        + " columns, which cannot share one name.")
                        .withHelp("Name "
                                + Prose.and(
                                        attributes.stream().map(joined::code).toList()) + " one by one."));
            } else if (selected.alias() != null) {
                fields.alias(new ColumnValue.Attribute(attributes.get(0)), selected.alias());
            }
        }
    }

    private List<QueryField> select(QueryBody.Item item, FunctionBinder computed) {
        if (item instanceof QueryBody.Aggregate aggregate) {
            return List.of(computed.aggregate(aggregate));
        } else if (item instanceof QueryBody.Selected selected) {
            return fieldsOf(selected.path());
        }
        MemberPath from = MemberPath.of(joined.from().name());
        return joined.from().members().values().stream()
                .flatMap(member -> fields.of(from.then(member), item.span()).stream())
                .toList();
    }

    private List<QueryField> partition(List<BoundQuery.Search> searches) {
        List<QueryField> equalities = searches.stream()
                .filter(search -> !search.operator().isRange())
                .map(BoundQuery.Search::field)
                .toList();
        Set<QueryField> named = new HashSet<>();
        for (QueryBody.MemberPath written : body.partitionBy()) {
            for (MemberPath attribute : scope.types().attributes(resolve(written))) {
                List<QueryField> found = equalities.stream()
                        .filter(field -> field.value() instanceof ColumnValue.OfPath value
                                && joined.graph().same(value.path(), attribute))
                        .toList();
                if (found.isEmpty()) {
                    throw new RefusedException(
                            ModelRuleId.QUERY_UNSERVABLE
                                    .error(
                                            written.span(),
                                            "The query does not search by " + joined.code(attribute)
                                                    + ", so it could not find the partition.")
                                    .withHelp(
                                            "`PARTITION BY` can name only what `WHERE` compares with a bind marker, by `=`, `IN` or `CONTAINS`."));
                }
                named.addAll(found);
            }
        }
        return named.isEmpty()
                ? equalities
                : equalities.stream().filter(named::contains).toList();
    }

    private List<BoundQuery.Order> order() {
        Map<QueryField, BoundQuery.Order> order = new LinkedHashMap<>();
        for (QueryBody.Order by : body.orderBy()) {
            fieldsOf(by.path())
                    .forEach(
                            field -> order.putIfAbsent(field, new BoundQuery.Order(field, by.descending(), by.span())));
        }
        return List.copyOf(order.values());
    }

    private List<QueryField> groups() {
        return body.groupBy().stream()
                .flatMap(path -> fieldsOf(path).stream())
                .distinct()
                .toList();
    }

    private List<QueryField> rowKey(RowSource rows, List<MemberPath> ownKey) {
        if (!body.groupBy().isEmpty()) {
            throw FunctionBinder.badAggregate(
                    body.groupBy().get(0).span(),
                    "`GROUP BY` has nothing to count or sum.",
                    "Select `count(*) AS name`, or use `ORDER BY` if you only want equal values next to each other.");
        }
        return ownKey.stream()
                .map(attribute -> fields.of(
                        new ColumnValue.Attribute(attribute),
                        rows.graph().canonical(attribute).columnName(),
                        body.from().span()))
                .distinct()
                .toList();
    }

    private void requireGrouped(BoundQuery query) {
        for (QueryField field : query.fields()) {
            boolean inKey = field.value().isBucket()
                    || query.key().contains(field)
                    || query.equalities().contains(field);
            if (!inKey && !field.value().isAggregate()) {
                throw FunctionBinder.badAggregate(
                        field.span(),
                        "A counter table stores only its key and its counters, and " + joined.code(field.value())
                                + " is neither.",
                        "Add it to GROUP BY, or read it with another query.");
            }
        }
    }

    private @Nullable String limit() {
        Expr limit = body.limit();
        if (limit == null) {
            return null;
        }
        boolean fits = limit instanceof Expr.Literal literal
                ? literal.kind() == Expr.Literal.Kind.INTEGER
                        && new BigInteger(literal.text()).signum() > 0
                        && new BigInteger(literal.text()).bitLength() < Integer.SIZE
                : limit instanceof Expr.Marker || limit instanceof Expr.Hole;
        if (!fits) {
            throw new RefusedException(
                    ModelRuleId.INVALID_SEARCH.error(limit.span(), "`LIMIT` takes a positive `int` or a bind marker."));
        }
        return printer.print(limit);
    }

    private List<QueryField> fieldsOf(QueryBody.MemberPath written) {
        return fields.of(resolve(written), written.span());
    }

    private MemberPath resolve(QueryBody.MemberPath written) {
        return scope.resolve(written.steps());
    }
}
