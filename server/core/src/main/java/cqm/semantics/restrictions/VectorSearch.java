package cqm.semantics.restrictions;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.text.Span;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks {@code ORDER BY ... ANN OF}, which needs an index on the vector and on each column that it filters by. */
public final class VectorSearch {
    private VectorSearch() {}

    /**
     * Returns the error for a vector of zeros in an index that compares by cosine, which is the default. Such a vector
     * has no direction. Returns null for any other vector or index.
     */
    public static @Nullable Finding unindexable(KnownValue vector, Column column, Table table) {
        boolean fails = column.type() instanceof CqlType.VectorOf
                && vector.isZero()
                && table.indexes().stream()
                        .anyMatch(index -> index.kind() == Index.Kind.SAI
                                && index.column().equals(column.name())
                                && index.options()
                                        .getOrDefault("similarity_function", "cosine")
                                        .equalsIgnoreCase("cosine"));
        return fails
                ? TypeRuleId.INVALID_VALUE.error(
                        vector.span(),
                        "The index on " + Identifiers.code(column.name())
                                + " compares vectors by direction (cosine), and a vector of zeros has no direction.")
                : null;
    }

    /** Adds the search to the restrictions. */
    static void restrict(Dml.Select select, WhereClause where, TermChecker values) {
        for (Dml.Ordering ordering : select.orderBy()) {
            Expr vector = ordering.nearestTo();
            if (vector != null) {
                try {
                    where.add(read(ordering, vector, where.table(), values));
                    if (select.orderBy().size() > 1 || ordering.descending()) {
                        throw refuse(
                                ordering.span(),
                                "A vector search returns the nearest rows first, and takes no other order.");
                    }
                } catch (RefusedException refused) {
                    where.refuse(refused.finding());
                }
            }
        }
    }

    private static Restriction read(Dml.Ordering ordering, Expr vector, Table table, TermChecker values) {
        Column column = new RestrictionBuilder(table, values).column(ordering.column());
        boolean floats = column.type() instanceof CqlType.VectorOf type
                && type.element() == NativeType.FLOAT
                && !column.descending();
        if (!floats && !values.types().isOpen(column.type())) {
            throw refuse(
                    ordering.span(),
                    "ANN OF needs a vector of floats, which " + Identifiers.code(column.name()) + " is not.");
        }
        List<KnownValue> given = List.of(values.check(vector, Receiver.of(column)));
        return Restriction.of(
                Kind.NEAREST,
                List.of(column),
                table,
                new Restriction.Test(Operator.EQUAL, false, given, ordering.span()));
    }

    static void check(AccessPath route) {
        WhereClause where = route.where;
        Table table = where.table();
        Restriction nearest = route.nearest();
        if (nearest == null) {
            // Cassandra checks only the vector column whose name sorts first.
            Restriction first = where.others.isEmpty()
                    ? null
                    : where.others.stream()
                            .filter(other -> other.column().type() instanceof CqlType.VectorOf)
                            .min(Comparator.comparing(other -> other.column().name()))
                            .orElse(null);
            if (first != null && IndexSupport.isOn(table, first.column())) {
                throw refuse(
                        first.span(),
                        Identifiers.code(first.column().name())
                                + " has a vector index, so it can only be searched with ORDER BY ... ANN OF.");
            }
            return;
        }
        if (!IndexSupport.isOn(table, nearest.column())) {
            throw new RefusedException(RestrictionRuleId.INDEX_REQUIRED
                    .error(
                            nearest.span(),
                            "ANN OF needs an index on "
                                    + Identifiers.code(nearest.column().name()) + ".")
                    .withHelp(
                            "CREATE INDEX ON " + Identifiers.quote(table.name().name()) + " "
                                    + KeyWording.tuple(nearest.columns()) + " USING 'sai';"));
        }
        Finding zeros = unindexable(nearest.test().values().get(0), nearest.column(), table);
        if (zeros != null && !where.mayMatchNothing()) {
            throw new RefusedException(zeros);
        }
        if (route.isRange && !where.partition.isEmpty()) {
            throw refuse(
                    where.partition.get(0).span(),
                    "A vector search takes the whole partition key, with =, or none of it.");
        }
        boolean slicesSuffice = (!route.isRange || where.restrictsToken()) && route.sliced == where.clustering.size();
        for (Restriction restriction : where.all()) {
            for (Column column : restriction.kind() == Kind.NEAREST ? List.<Column>of() : restriction.columns()) {
                boolean byKey = column.role() == Column.Role.PARTITION || (column.isKey() && slicesSuffice);
                if (!byKey && !IndexSupport.isOn(table, column)) {
                    throw refuse(
                            restriction.span(),
                            "A vector search cannot filter, and " + Identifiers.code(column.name()) + " has no index.");
                }
            }
        }
    }

    private static RefusedException refuse(Span span, String message) {
        return new RefusedException(RestrictionRuleId.VECTOR_SEARCH_UNSUPPORTED.error(span, message));
    }
}
