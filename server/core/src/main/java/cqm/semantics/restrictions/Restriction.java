package cqm.semantics.restrictions;

import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.literals.KnownValue;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Operator;
import cqm.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the conditions that a statement puts on one column, or on a tuple of clustering columns.
 *
 * @param position the index of the first column in the partition key or among the clustering columns; -1 if the
 *     restriction does not use the key
 * @param tests a single condition, the two ends of a range, or any number of conditions on a collection
 */
record Restriction(Kind kind, List<Column> columns, int position, List<Test> tests) {
    enum Kind {
        /** {@code =}, or {@code IN} with one value. */
        EQUAL,
        IN,
        RANGE,
        /** {@code CONTAINS}, {@code CONTAINS KEY} or {@code map[key] = value}. */
        CONTAINS,
        LIKE,
        /** {@code ORDER BY ... ANN OF}, which Cassandra treats as a restriction. */
        NEAREST
    }

    /**
     * One condition.
     *
     * @param values the values that it compares with, with tuples flattened
     */
    record Test(Operator operator, boolean isOnTuple, List<KnownValue> values, Span span) {}

    static Restriction of(Kind kind, List<Column> columns, Table table, Test test) {
        Column first = columns.get(0);
        List<Column> key = first.role() == Column.Role.PARTITION ? table.partitionKey() : table.clustering();
        int position = first.isKey() && kind != Kind.NEAREST ? key.size() - 1 : -1;
        while (position >= 0 && !key.get(position).name().equals(first.name())) {
            position--;
        }
        return new Restriction(kind, columns, position, List.of(test));
    }

    Column column() {
        return columns.get(0);
    }

    Test test() {
        return tests.get(0);
    }

    Span span() {
        return tests.get(tests.size() - 1).span();
    }

    /** Returns the key position that follows the restriction's last column. */
    int end() {
        return position + columns.size();
    }

    boolean pins() {
        return kind == Kind.EQUAL || kind == Kind.IN;
    }

    boolean isOnTuple() {
        return test().isOnTuple() || tests.get(tests.size() - 1).isOnTuple();
    }

    boolean overlaps(Restriction other) {
        return position < 0
                ? column().name().equals(other.column().name())
                : position < other.end() && other.position < end();
    }

    /**
     * Merges two restrictions on the same column. Only the two ends of a range, or tests of one collection, can be
     * merged.
     */
    Restriction and(Restriction other) {
        String reason = conflictWith(other);
        if (reason != null) {
            Column shared = position >= other.position ? column() : other.column();
            throw new RefusedException(RestrictionRuleId.RESTRICTION_CONFLICT
                    .error(other.span(), Identifiers.code(shared.name()) + " " + reason + ".")
                    .withHelp("Keep one of the conditions. To ask for several values, use IN."));
        }
        return new Restriction(
                kind,
                columns.size() >= other.columns.size() ? columns : other.columns,
                position,
                Stream.concat(tests.stream(), other.tests.stream()).toList());
    }

    private @Nullable String conflictWith(Restriction other) {
        if (kind != other.kind || (kind != Kind.RANGE && kind != Kind.CONTAINS)) {
            return "is restricted twice, and only a lower and an upper bound can be combined";
        }
        if (position != other.position) {
            return "is in two ranges that start at different columns";
        }
        boolean lower = other.test().operator().isLowerBound();
        return kind == Kind.RANGE
                        && tests.stream().anyMatch(test -> test.operator().isLowerBound() == lower)
                ? "has two " + (lower ? "lower" : "upper") + " bounds"
                : null;
    }

    /** Returns true if the restriction is, or with some bound values could be, an empty list or an empty range. */
    boolean mayMatchNothing() {
        if (kind == Kind.IN) {
            return test().values().isEmpty();
        }
        if (kind != Kind.RANGE || tests.size() < 2) {
            return false;
        }
        boolean lowerFirst = test().operator().isLowerBound();
        Test lower = tests.get(lowerFirst ? 0 : 1);
        Test upper = tests.get(lowerFirst ? 1 : 0);
        Integer order = KnownValue.compare(lower.values(), upper.values());
        if (order == null || order != 0) {
            return order == null || order > 0;
        }
        // When one bound is a prefix of the other, the shorter one decides whether rows with that prefix are included.
        int longer = lower.values().size() - upper.values().size();
        return (longer <= 0 && lower.operator() == Operator.GREATER)
                || (longer >= 0 && upper.operator() == Operator.LESS);
    }

    /** Refuses a value that cannot be computed. */
    void computeValues() {
        tests.forEach(test -> test.values().forEach(KnownValue::compute));
    }

    /** Refuses a value that cannot be computed or is null. */
    void requireValues() {
        for (Test test : tests) {
            for (KnownValue value : test.values()) {
                value.requirePresent(() ->
                        (column().isKey() ? "The key column " : "A condition on ") + Identifiers.code(column().name()));
            }
        }
    }
}
