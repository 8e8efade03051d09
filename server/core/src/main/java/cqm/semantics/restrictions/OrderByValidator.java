package cqm.semantics.restrictions;

import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.errors.UnknownNames;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Checks {@code ORDER BY}. A partition can be read in clustering order or in reverse, and in no other order. */
final class OrderByValidator {
    private OrderByValidator() {}

    static Span span(List<Dml.Ordering> orderings) {
        return orderings.get(0).span().to(orderings.get(orderings.size() - 1).span());
    }

    static boolean isReversed(List<Dml.Ordering> orderings, Table table) {
        Column first = orderings.isEmpty()
                ? null
                : table.column(orderings.get(0).column().value());
        return first != null
                && first.role() == Column.Role.CLUSTERING
                && first.descending() != orderings.get(0).descending();
    }

    static void check(List<Dml.Ordering> orderings, WhereClause where) {
        Table table = where.table();
        // A column that is named twice keeps its first place and takes its last direction.
        Map<String, Dml.Ordering> byColumn = new LinkedHashMap<>();
        orderings.forEach(ordering -> byColumn.put(ordering.column().value(), ordering));
        List<Dml.Ordering> distinct = List.copyOf(byColumn.values());
        boolean reversed = isReversed(distinct, table);
        int next = 0;
        for (Dml.Ordering ordering : distinct) {
            Column column = table.column(ordering.column().value());
            if (column == null) {
                throw new RefusedException(UnknownNames.column(ordering.column(), table));
            }
            int position = table.clustering().indexOf(column);
            if (position < next) {
                throw refuse(ordering, position < 0 ? "is not a clustering column" : "comes earlier in the key", table);
            }
            for (Column skipped : table.clustering().subList(next, position)) {
                if (!where.fixes(skipped)) {
                    throw refuse(
                            ordering, "is sorted only within one value of " + Identifiers.code(skipped.name()), table);
                }
            }
            if ((column.descending() != ordering.descending()) != reversed) {
                throw refuse(ordering, "goes against the direction of the columns before it", table);
            }
            next = position + 1;
        }
    }

    private static RefusedException refuse(Dml.Ordering ordering, String cause, Table table) {
        String legal = table.clustering().isEmpty()
                ? KeyWording.clusteredBy(table)
                : Identifiers.code(table.name().name()) + " can be read in the order " + order(table, false) + " or "
                        + order(table, true) + ".";
        return new RefusedException(RestrictionRuleId.ORDER_UNSUPPORTED
                .error(
                        ordering.span(),
                        "Cannot order by " + Identifiers.code(ordering.column().value()) + ": it " + cause + ". "
                                + legal)
                .withHelp("For another order, sort in the application or query a table that is clustered that way."));
    }

    private static String order(Table table, boolean reversed) {
        return table.clustering().stream()
                .map(column -> Identifiers.quote(column.name()) + (column.descending() != reversed ? " DESC" : " ASC"))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
