package cqm.semantics.restrictions;

import cqm.schema.Column;
import cqm.schema.Index;
import cqm.semantics.restrictions.Restriction.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a read's restrictions into those answered by the primary key, by indexes, and by filtering. */
final class AccessPath {
    final WhereClause where;
    final List<Column> missingPartitionKey;

    /** True if the query does not name its partitions, so that it scans a range of tokens. */
    final boolean isRange;

    final int sliced;
    final boolean usesIndex;

    /** The restrictions that one group of indexes must answer for the read to need no filtering. */
    final List<Restriction> beyondKey = new ArrayList<>(0);

    private final boolean clusteringIsBeyondKey;
    private final List<Index> team;

    AccessPath(WhereClause where) {
        this.where = where;
        List<Index> indexes = where.table().indexes();
        missingPartitionKey = where.missingPartitionKey();
        isRange = !missingPartitionKey.isEmpty();
        sliced = where.sliced();
        boolean hasGap = sliced < where.clustering.size();
        boolean hasIndex =
                !indexes.isEmpty() && where.all().stream().anyMatch(each -> IndexSupport.anyServes(indexes, each));
        // Cassandra decides whether clustering restrictions go to an index before it looks at the other columns.
        boolean indexedEarly = hasIndex
                && (hasGap
                        || (isRange
                                && (!where.restrictsToken()
                                        || !where.partition.isEmpty()
                                        || where.clustering.stream()
                                                .anyMatch(each -> IndexSupport.anyServes(indexes, each)))));
        usesIndex = indexedEarly || (hasIndex && !where.others.isEmpty());
        clusteringIsBeyondKey = indexedEarly || hasGap;
        if (isRange) {
            beyondKey.addAll(where.partition);
        }
        if (clusteringIsBeyondKey) {
            beyondKey.addAll(where.clustering);
        }
        beyondKey.addAll(where.others);
        team = usesIndex
                ? Collections.max(IndexSupport.teams(where.table()), Comparator.comparingLong(this::worth))
                : List.of();
    }

    private long worth(List<Index> candidates) {
        long covered = beyondKey.stream()
                .filter(each -> IndexSupport.cover(candidates, each))
                .count();
        return 2 * covered + (beyondKey.stream().anyMatch(each -> IndexSupport.anyServes(candidates, each)) ? 1 : 0);
    }

    List<Index> indexes() {
        if (where.searched != null) {
            return List.of(where.searched);
        }
        return team.isEmpty()
                ? team
                : team.stream()
                        .filter(index -> beyondKey.stream().anyMatch(each -> IndexSupport.serves(index, each)))
                        .toList();
    }

    /** Returns the restrictions for which Cassandra requires {@code ALLOW FILTERING}. */
    List<Restriction> uncovered() {
        if (beyondKey.isEmpty()) {
            return isRange ? where.clustering : List.of();
        }
        return beyondKey.stream()
                .filter(each -> !IndexSupport.cover(team, each))
                .toList();
    }

    /** Returns the restrictions that are answered by reading rows and discarding those that do not match. */
    List<Restriction> filtered() {
        List<Restriction> uncovered = uncovered();
        if (isRange || uncovered.isEmpty()) {
            return uncovered;
        }
        List<Restriction> slices = where.clustering.subList(0, sliced);
        return uncovered.stream().filter(each -> !slices.contains(each)).toList();
    }

    /** The restrictions that are tested row by row, with or without an index. */
    List<Restriction> rowTests() {
        List<Restriction> tests = new ArrayList<>(isRange ? where.partition : List.of());
        int position = 0;
        for (Restriction each : clusteringIsBeyondKey ? where.clustering : List.<Restriction>of()) {
            if (each.position() != position
                    || !(each.pins() || each.kind() == Kind.RANGE)
                    || IndexSupport.anyServes(where.table().indexes(), each)) {
                tests.add(each);
            } else if (each.pins()) {
                position = each.end();
            }
        }
        tests.addAll(where.others);
        return tests;
    }

    /**
     * Returns the {@code IN} restriction on the partition key, or null if there is none or a token range is read
     * instead.
     */
    @Nullable
    Restriction partitionList() {
        return isRange && where.restrictsToken() ? null : WhereClause.first(Kind.IN, where.partition);
    }

    @Nullable
    Restriction nearest() {
        return WhereClause.first(Kind.NEAREST, where.others);
    }
}
