package cqm.semantics.restrictions;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds why Cassandra would refuse a read whose conditions are each valid. Of several reasons, it picks the root cause.
 */
final class ReadRefusals {
    private final Dml.Select select;
    private final AccessPath route;
    private final WhereClause where;
    private final Table table;

    ReadRefusals(Dml.Select select, AccessPath route) {
        this.select = select;
        this.route = route;
        this.where = route.where;
        this.table = where.table();
    }

    @Nullable
    Finding first() {
        Finding always = despiteFiltering();
        Finding filtering = select.allowFiltering() == null ? filtering() : null;
        if (filtering == null || (always != null && route.nearest() != null)) {
            return always;
        }
        if (route.isRange && !(where.restrictsToken() && where.partition.isEmpty())) {
            return lacksPartitionKey();
        }
        return always != null
                ? filtering
                : filtering.withFix(Fix.unsafe(
                        "Add ALLOW FILTERING", SegmentEdit.insert(select.span().end(), " ALLOW FILTERING")));
    }

    private @Nullable Finding filtering() {
        if (where.goesPastRange) {
            return gapOrScan();
        }
        List<Restriction> uncovered = route.uncovered();
        if (uncovered.isEmpty()) {
            return null;
        }
        boolean hasGap = route.sliced < where.clustering.size();
        // Virtual tables are small, so Cassandra filters them without ALLOW FILTERING, except for system_logs.
        if (table.storage() == Table.Storage.VIRTUAL && !table.name().name().equals("system_logs")) {
            return hasGap ? gapOrScan() : null;
        }
        return hasGap && !route.usesIndex ? gapOrScan() : needsFiltering(uncovered);
    }

    private Finding gapOrScan() {
        Restriction stray = where.clustering.get(route.sliced);
        return stray.pins() || stray.kind() == Kind.RANGE ? where.gap() : needsFiltering(List.of(stray));
    }

    private Finding needsFiltering(List<Restriction> uncovered) {
        List<Column> columns = WhereClause.columns(uncovered);
        boolean indexed = columns.stream().anyMatch(column -> IndexSupport.isOn(table, column));
        String cause = route.usesIndex
                ? "the index that the query uses does not answer the condition"
                : indexed
                        ? "no index answers this kind of condition"
                        : "neither the primary key nor an index can find the matching rows";
        return RestrictionRuleId.FILTERING_REQUIRED
                .error(
                        uncovered.get(0).span(),
                        "Cassandra would have to filter on " + KeyWording.list(columns) + ": " + cause + ".")
                .withHelp("Query a table that is keyed for this, or add a storage-attached index. ALLOW FILTERING reads"
                        + " every row that matches the other conditions.");
    }

    private Finding lacksPartitionKey() {
        List<Relation> relations = select.where();
        Span span = relations.isEmpty()
                ? OrderByValidator.span(select.orderBy())
                : relations.get(0).span().to(relations.get(relations.size() - 1).span());
        return CommonRuleId.QUERY_LACKS_PARTITION_KEY
                .error(
                        span,
                        KeyWording.lacksPartitionKey("Query", where)
                                + " Cassandra refuses it, because without the partition key it would have to search every node.")
                .withHelp("Restrict " + KeyWording.list(route.missingPartitionKey)
                        + " with = or IN, or query a table that is keyed by what you search for.");
    }

    private @Nullable Finding despiteFiltering() {
        try {
            VectorSearch.check(route);
            checkStaticSelection();
            Restriction list = route.partitionList();
            if (list != null && route.usesIndex) {
                throw new RefusedException(RestrictionRuleId.RESTRICTION_UNSUPPORTED
                        .error(list.span(), "IN on the partition key cannot be used in a query that reads an index.")
                        .withHelp("Send one query for each partition."));
            }
            if (!select.orderBy().isEmpty() && route.nearest() == null) {
                checkOrder();
            }
            checkValues();
            return null;
        } catch (RefusedException refused) {
            return refused.finding();
        }
    }

    private void checkStaticSelection() {
        if (!where.clustering.isEmpty()
                && selects(Column::isStatic)
                && !selects(column -> column.role() == Column.Role.CLUSTERING || column.role() == Column.Role.REGULAR)
                && table.columns().values().stream().anyMatch(Column::isStatic)) {
            throw new RefusedException(RestrictionRuleId.RESTRICTION_UNSUPPORTED
                    .error(
                            where.clustering.get(0).span(),
                            "The query selects only static and partition key columns, so "
                                    + KeyWording.list(WhereClause.columns(where.clustering)) + " cannot be restricted.")
                    .withHelp("Remove the condition, or select a column of the row too."));
        }
    }

    private boolean selects(Predicate<Column> wanted) {
        for (Dml.Selector selector : select.selectors()) {
            if (ExprWalker.selects(
                    selector.value(),
                    name -> table.column(name.value()) == null || wanted.test(table.column(name.value())))) {
                return true;
            }
        }
        return false;
    }

    private void checkOrder() {
        if (route.isRange) {
            throw new RefusedException(lacksPartitionKey()
                    .withHelp("Rows are in order only inside a partition, so ORDER BY needs = on "
                            + KeyWording.list(route.missingPartitionKey) + "."));
        }
        if (route.usesIndex) {
            throw new RefusedException(RestrictionRuleId.ORDER_UNSUPPORTED
                    .error(
                            OrderByValidator.span(select.orderBy()),
                            "ORDER BY cannot be used in a query that reads an index.")
                    .withHelp("Sort in the application, or query a table that is keyed for this."));
        }
        OrderByValidator.check(select.orderBy(), where);
        if (route.partitionList() != null && !where.mayMatchNothing() && !where.endsMayCross()) {
            throw new RefusedException(ReadPlan.unpageable(select));
        }
    }

    private void checkValues() {
        for (Restriction test : route.rowTests()) {
            if (test.isOnTuple()
                    && (test.kind() == Kind.RANGE
                            || (test.kind() == Kind.IN && test.columns().size() > 1))) {
                throw new RefusedException(RestrictionRuleId.RESTRICTION_UNSUPPORTED
                        .error(
                                test.span(),
                                "A range or list of tuples cannot be filtered on, or looked up in an index.")
                        .withHelp(
                                "Restrict every clustering column before it with =, or compare one column at a time."));
            }
            if (test.kind() == Kind.IN) {
                test.computeValues();
            } else {
                test.requireValues();
            }
            if (test.kind() == Kind.LIKE) {
                IndexSupport.requirePattern(test, table);
            }
        }
        if (!route.isRange) {
            KeyValueValidator.requirePresent(where.partition);
            if (where.restrictsToken() || WhereClause.mayMatchNothing(where.partition)) {
                where.tokens.forEach(Restriction::computeValues);
                return;
            }
        }
        KeyValueValidator.requirePresent(where.clustering.subList(0, route.sliced));
        where.tokens.forEach(Restriction::requireValues);
        if (!route.isRange && !where.mayMatchNothing()) {
            KeyValueValidator.requireStorablePartition(where.partition);
        }
    }
}
