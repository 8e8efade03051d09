package cqm.model.table;

import cqm.model.concept.MemberPath;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.QueryField;
import cqm.model.query.RowSource;
import cqm.print.TablePrinter;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.restrictions.ReadPlan;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a table can answer a query, and says why if it cannot. */
public final class QueryCompatibility {
    /** Pairs of a column's type and a narrower type, all of whose values it can hold in the same order. */
    private static final Set<List<CqlType>> WIDER = Set.of(
            List.of(NativeType.UUID, NativeType.TIMEUUID),
            List.of(NativeType.TEXT, NativeType.ASCII),
            List.of(NativeType.BIGINT, NativeType.INT));

    /**
     * Why a table does not serve a query.
     *
     * @param reason completes the sentence "The table does not serve the query: "
     * @param missing the columns to add, if adding them is enough
     */
    public record Mismatch(Cause cause, String reason, List<QueryField> missing) {}

    /** The part of the table that is at odds with the query. */
    public enum Cause {
        ROWS,
        KEY,
        TYPE,
        STATIC,
        TIME_TO_LIVE,
        MISSING_COLUMNS
    }

    /** One test of the table. Its {@code reason} gives null if the table passes. */
    private record Check(Cause cause, Supplier<@Nullable String> reason) {}

    private final QuerySelect read;
    private final BoundQuery query;
    private final TableLayout layout;
    private final Table table;

    private QueryCompatibility(QuerySelect read) {
        this.read = read;
        this.query = read.query();
        this.layout = read.layout();
        this.table = layout.table();
    }

    /**
     * Why the table does not serve the query; null if it does. {@link #undetermined} tests separately whether its key
     * is unique.
     */
    public static @Nullable Mismatch mismatch(QuerySelect read, Catalog catalog) {
        QueryCompatibility serving = new QueryCompatibility(read);
        List<Check> checks = List.of(
                new Check(Cause.ROWS, serving::otherRows),
                new Check(Cause.KEY, serving::unsearchable),
                new Check(Cause.KEY, () -> serving.unreadable(catalog)),
                new Check(Cause.TYPE, serving::wrongType),
                new Check(Cause.STATIC, serving::wrongStatic),
                new Check(Cause.TIME_TO_LIVE, serving::wrongTtl));
        for (Check check : checks) {
            String reason = check.reason.get();
            if (reason != null) {
                return new Mismatch(check.cause, reason, List.of());
            }
        }
        // A result holds the row's key even if the query does not select it. A table whose key is not unique may lack
        // that, which has its own warning, and the rest of the result can still be read.
        BoundQuery query = read.query();
        List<QueryField> missing =
                serving.missingOf((undetermined(read.layout()).isEmpty() ? query.result() : query.selected()).stream());
        return missing.isEmpty() ? null : new Mismatch(Cause.MISSING_COLUMNS, serving.lacks(missing), missing);
    }

    /** The table's {@code PRIMARY KEY} as CQL. If a column descends, the separator and the clustering order follow. */
    public static String keyOf(Table table, String separator) {
        String order = TablePrinter.clusteringOrder(table);
        return TablePrinter.primaryKey(table) + (order.isEmpty() ? "" : separator + order);
    }

    /**
     * The values that the primary key lacks to be unique. Empty if it is unique, or if the model does not know one of
     * its columns.
     */
    public static List<ColumnValue> undetermined(TableLayout layout) {
        List<Column> columns = layout.table().primaryKey();
        List<ColumnValue> key = new ArrayList<>(layout.valuesOf(columns));
        if (key.size() < columns.size() || layout.table().isCounter()) {
            return List.of();
        }
        RowSource rows = layout.rows();
        for (ColumnValue.Element element : rows.elements()) {
            Column column = layout.columnOf(element);
            if (column != null && !column.isKey()) {
                key.add(element);
            }
        }
        for (MemberPath path : rows.key()) {
            if (!rows.determinedBy(key).test(path)) {
                key.add(new ColumnValue.Attribute(path));
            }
        }
        return List.copyOf(key.subList(columns.size(), key.size()));
    }

    /** True if a column of the first type can store the second's values. */
    public static boolean holds(CqlType column, CqlType value) {
        return column.freeze().cql().equals(value.freeze().cql())
                || WIDER.contains(List.of(column, value))
                || column instanceof CqlType.Unknown
                || value instanceof CqlType.Unknown;
    }

    private @Nullable String otherRows() {
        RowSource asked = query.rows();
        RowSource held = layout.rows();
        PathTranslation there = new PathTranslation(asked, held);
        PathTranslation back = new PathTranslation(held, asked);
        if (!there.keepsEveryMatch() || !back.keepsEveryMatch()) {
            return held.code().equals(asked.code())
                    ? "it joins the same types in another way"
                    : "it has a row for each " + held.code() + ", and the query asks for each " + asked.code();
        }
        for (RowSource.Filter filter : held.filters()) {
            if (!back.keeps(filter)) {
                return "it holds only the rows where `"
                        + filter.textFrom(held.from().name()) + "`";
            }
        }
        for (RowSource.Filter filter : asked.filters()) {
            if (!there.keeps(filter) && read.columnOf(new ColumnValue.Attribute(filter.path())) == null) {
                return "it cannot leave out the rows that do not match `"
                        + filter.textFrom(asked.from().name()) + "`";
            }
        }
        for (ColumnValue.Element element : held.elements()) {
            ColumnValue mine = back.of(element);
            if (mine == null
                    || asked.elements().stream().map(asked::canonical).noneMatch(asked.canonical(mine)::equals)) {
                return "it repeats each row for every element of " + held.code(element.path());
            }
        }
        return table.isCounter() ? otherGroups() : null;
    }

    private @Nullable String otherGroups() {
        if (!query.isAggregate()) {
            return "it holds only counters, and the query asks for a row for each "
                    + query.rows().code();
        }
        Set<Column> wanted = query.fields().stream()
                .map(field -> read.columnOf(field.value()))
                .collect(Collectors.toSet());
        for (Column column : table.clustering()) {
            if (!wanted.contains(column) && !read.repeatedFor().contains(column)) {
                return "it keeps a separate count for each " + Identifiers.code(column.name())
                        + ", which the query does not group by";
            }
        }
        return null;
    }

    private @Nullable String unsearchable() {
        List<QueryField> missing = missingOf(Stream.of(
                        query.searches().stream().map(BoundQuery.Search::field),
                        query.buckets().stream(),
                        query.order().stream().map(BoundQuery.Order::field),
                        query.isAggregate()
                                ? query.fields().stream()
                                        .filter(field -> !table.isCounter()
                                                || !field.value().isAggregate())
                                : Stream.<QueryField>empty())
                .flatMap(fields -> fields));
        return missing.isEmpty() ? null : lacks(missing);
    }

    private List<QueryField> missingOf(Stream<QueryField> fields) {
        return fields.distinct()
                .filter(field -> read.columnOf(field.value()) == null)
                .toList();
    }

    private String lacks(List<QueryField> missing) {
        return "it has no column "
                + Prose.or(missing.stream()
                        .map(field -> {
                            String name = Identifiers.code(field.name());
                            String path = query.rows().code(field.value());
                            return name.equals(path) ? name : name + " (for " + path + ")";
                        })
                        .toList());
    }

    private @Nullable String unreadable(Catalog catalog) {
        ReadPlan plan = read.plan(catalog);
        if (!plan.missingPartitionKey().isEmpty()) {
            return "its partition key has " + namesOf(plan.missingPartitionKey()) + ", which the query does not give";
        } else if (!plan.filtered().isEmpty()) {
            return "its `" + TablePrinter.primaryKey(table) + "` cannot search by " + namesOf(plan.filtered())
                    + " without filtering";
        } else if (plan.refusal() == null && !plan.mergesPartitions()) {
            return null;
        }
        String sorted = table.clustering().stream()
                .map(column -> Identifiers.quote(column.name()) + (column.descending() ? " DESC" : ""))
                .collect(Collectors.joining(", "));
        boolean isOrder = plan.refusal() == null || plan.refusal().rule() == RestrictionRuleId.ORDER_UNSUPPORTED;
        return (sorted.isEmpty() ? "it has no clustering columns" : "its rows are sorted by (" + sorted + ")")
                + (isOrder
                        ? ", so it cannot return them in the order that the query asks for"
                        : ", so it cannot search them as the query does");
    }

    private @Nullable String wrongType() {
        for (QueryField field : query.fields()) {
            Column column = read.columnOf(field.value());
            if (column != null && !holds(column.type(), field.value().type())) {
                return "its column " + Identifiers.code(column.name()) + " is `"
                        + column.type().cql() + "`, but "
                        + inModel(field.value()) + " is `"
                        + field.value().type().cql() + "`";
            }
        }
        return null;
    }

    /** An attribute is named with its entity, since its column often has the same name. */
    private String inModel(ColumnValue value) {
        return value instanceof ColumnValue.Attribute attribute
                ? "`" + attribute.path().last().owner() + "."
                        + Identifiers.quote(attribute.path().last().name()) + "`"
                : query.rows().code(value);
    }

    private @Nullable String wrongStatic() {
        for (Column column : table.columns().values()) {
            if (column.isStatic() && !mayBeStatic(layout.valueOf(column), layout)) {
                return "its column " + Identifiers.code(column.name())
                        + " is static, but the rows of one partition can have different values for it";
            }
        }
        return null;
    }

    /** True if the table's partition key determines the value, or nothing is known of it. */
    public static boolean mayBeStatic(@Nullable ColumnValue value, TableLayout layout) {
        return value == null
                || (value instanceof ColumnValue.Attribute attribute
                        && layout.determines(layout.table().partitionKey(), attribute.path()));
    }

    /** A query whose types have no {@code @keep} accepts any TTL, since facts are optional. */
    private @Nullable String wrongTtl() {
        long keep = query.isAggregate() ? 0 : query.rows().keep();
        long ttl = DerivedOptions.ttlOf(table);
        if (keep == 0 || ttl < 0 || ttl == keep) {
            return null;
        }
        return (ttl == 0 ? "its rows never expire" : "its rows expire after " + ttl + " seconds")
                + ", but `@keep` says " + keep + " seconds";
    }

    private static String namesOf(List<Column> columns) {
        return Prose.and(
                columns.stream().map(column -> Identifiers.code(column.name())).toList());
    }
}
