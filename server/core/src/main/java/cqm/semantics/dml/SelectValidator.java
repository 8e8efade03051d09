package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.dialect.Feature;
import cqm.semantics.expressions.SelectorChecker;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.restrictions.KeyWording;
import cqm.semantics.restrictions.ReadPlan;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.semantics.types.Receiver;
import cqm.settings.Target;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a {@code SELECT}: its selectors, grouping and limits, together with the result of its {@link ReadPlan}. */
final class SelectValidator {
    private static final int MOST_NEIGHBOURS = 1000;

    private final Dml.Select select;
    private final Table table;
    private final SelectorChecker selectors;
    private final TermChecker values;
    private final ReadPlan plan;

    SelectValidator(Dml.Select select, Table table, Catalog catalog) {
        this.select = select;
        this.table = table;
        this.selectors = new SelectorChecker(catalog, table);
        this.values = new TermChecker(catalog, table);
        this.plan = ReadPlan.of(select, table, catalog);
    }

    void check(Target target, List<Finding> warnings) {
        Finding refusal = filtersByPattern(target) ? null : plan.refusal();
        // A refusal that offers ALLOW FILTERING is reported last, so the fix is offered only when nothing else is
        // wrong.
        if (refusal != null && refusal.fixes().isEmpty()) {
            throw new RefusedException(refusal);
        }
        boolean aggregates = false;
        for (Dml.Selector selector : select.selectors()) {
            selectors.check(selector.value());
            aggregates |= selectors.aggregates(selector.value());
        }
        if (select.distinct()) {
            checkDistinct();
        }
        if (!select.groupBy().isEmpty() && plan.where().isSound()) {
            new GroupByValidator(select, plan.where(), selectors).check();
        }
        checkLimits(aggregates, warnings);
        if (plan.mergesPartitions() && refusal == null) {
            // Cassandra accepts this only if the bound values match no rows, and never if the query aggregates.
            RefusedException.orWarn(
                    ReadPlan.unpageable(select), aggregates || !select.groupBy().isEmpty(), warnings);
        }
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
    }

    /** ScyllaDB answers {@code LIKE} by filtering, with no index. */
    private boolean filtersByPattern(Target target) {
        return Feature.LIKE_BY_FILTERING.isIn(target)
                && select.allowFiltering() != null
                && select.where().stream().anyMatch(relation -> relation.operator() == Operator.LIKE);
    }

    private void checkDistinct() {
        List<Column> chosen =
                select.selectors().isEmpty() ? List.copyOf(table.columns().values()) : selectors.columnsRead();
        List<Column> read = new ArrayList<>(chosen);
        if (plan.mergesPartitions() || plan.access() == ReadPlan.Access.VECTOR_SEARCH) {
            // The coordinator does the sorting here, so it also reads the ORDER BY columns.
            select.orderBy()
                    .forEach(ordering -> read.add(Objects.requireNonNull(
                            table.column(ordering.column().value()))));
        }
        List<Column> ofRows = ofRows(read);
        if (!ofRows.isEmpty()) {
            throw distinct(
                    "DISTINCT lists partitions, so it cannot select or sort by " + KeyWording.list(ofRows) + ".");
        }
        List<Column> tested = ofRows(plan.where().columns());
        if (!tested.isEmpty()) {
            throw distinct("DISTINCT lists partitions, so it cannot restrict " + KeyWording.list(tested) + ".");
        }
        if (!plan.missingPartitionKey().isEmpty()
                && !chosen.containsAll(table.partitionKey())
                && plan.where().isSound()) {
            throw distinct("DISTINCT over many partitions must select the whole partition key, "
                    + KeyWording.tuple(table.partitionKey()) + ".");
        }
    }

    private List<Column> ofRows(List<Column> columns) {
        return CompactStorageValidator.isAllStatic(table)
                ? List.of()
                : columns.stream()
                        .filter(column -> column.role() != Column.Role.PARTITION && !column.isStatic())
                        .distinct()
                        .toList();
    }

    private RefusedException distinct(String message) {
        return new RefusedException(
                StatementRuleId.DISTINCT_UNSUPPORTED
                        .error(select.selection(), message)
                        .withHelp(
                                "DISTINCT works on partition key and static columns. For the distinct values of another column, keep a table that is keyed by it."));
    }

    private void checkLimits(boolean aggregates, List<Finding> warnings) {
        Long limit = limit(select.limit(), "LIMIT");
        Expr each = select.perPartitionLimit();
        limit(each, "PER PARTITION LIMIT");
        boolean searches = plan.access() == ReadPlan.Access.VECTOR_SEARCH;
        if (each != null
                && (select.distinct() || (aggregates && select.groupBy().isEmpty()))) {
            throw new RefusedException(StatementRuleId.INVALID_LIMIT.error(
                    each.span(),
                    "PER PARTITION LIMIT cannot be used with "
                            + (select.distinct() ? "DISTINCT." : "an aggregate over all the rows.")));
        }
        if (searches || (!plan.indexes().isEmpty() && plan.indexes().stream().anyMatch(this::isOnVector))) {
            Span span =
                    searches ? select.orderBy().get(0).span() : select.table().span();
            if (searches
                    && (aggregates
                            || select.distinct()
                            || !select.groupBy().isEmpty()
                            || each instanceof Expr.Literal)) {
                throw new RefusedException(RestrictionRuleId.VECTOR_SEARCH_UNSUPPORTED.error(
                        span,
                        "A vector search cannot be used with aggregates, DISTINCT, GROUP BY or PER PARTITION LIMIT."));
            }
            // An aggregate over all the rows reads them all, whatever its limit.
            boolean tooMany = select.limit() == null
                    || (aggregates && select.groupBy().isEmpty())
                    || (limit != null && limit > MOST_NEIGHBOURS);
            if (tooMany) {
                boolean isCertain = (searches && select.limit() == null)
                        || !(plan.where().mayMatchNothing() || plan.where().hasRivalToSai());
                RefusedException.orWarn(
                        RestrictionRuleId.VECTOR_SEARCH_UNSUPPORTED.error(
                                span,
                                searches
                                        ? "A vector search needs a LIMIT of at most 1,000."
                                        : "This reads a vector index, which gives at most 1,000 rows: it needs a LIMIT of at most 1,000, and no aggregate."),
                        isCertain,
                        warnings);
            }
        }
    }

    private boolean isOnVector(Index index) {
        Column column = table.column(index.column());
        return column != null && indexed(column.type(), index) instanceof CqlType.VectorOf;
    }

    private static CqlType indexed(CqlType type, Index index) {
        List<CqlType> parts = type.parts();
        return !type.isMultiCell() || parts.isEmpty() || index.target() == Ddl.IndexTarget.Kind.ENTRIES
                ? type
                : parts.get(index.target() == Ddl.IndexTarget.Kind.KEYS ? 0 : parts.size() - 1);
    }

    private @Nullable Long limit(@Nullable Expr written, String clause) {
        if (written == null
                || !(values.check(written, Receiver.named(clause, NativeType.INT))
                                .constant()
                        instanceof Long limit)) {
            return null;
        }
        if (limit <= 0) {
            throw new RefusedException(StatementRuleId.INVALID_LIMIT
                    .error(written.span(), clause + " must be at least 1.")
                    .withHelp("For no limit, leave the clause out."));
        }
        return limit;
    }
}
