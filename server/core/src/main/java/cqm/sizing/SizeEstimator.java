package cqm.sizing;

import cqm.schema.Catalog;
import cqm.settings.Limits;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Estimates the size of a table and of its largest partition, from the number of its rows and the bytes of each. */
public final class SizeEstimator {
    private static final Comparator<RowProjection> FEWEST =
            Comparator.comparingDouble(RowProjection::rows).thenComparing(RowProjection::isCeiling);

    private final Workload workload;
    private final Limits limits;
    private final StorageFootprint footprint;
    private final List<String> arithmetic = new ArrayList<>();
    private final Set<String> assumptions = new LinkedHashSet<>();

    private SizeEstimator(Workload workload, Limits limits, StorageFootprint footprint) {
        this.workload = workload;
        this.limits = limits;
        this.footprint = footprint;
    }

    /** The catalogue supplies user types and the keyspace's replication. */
    public static SizeEstimate estimate(Workload workload, Catalog catalog, Limits limits) {
        int replicas = OptionValues.replicas(workload.table(), catalog);
        StorageFootprint footprint = StorageFootprint.of(workload.table(), workload.expires(), replicas, catalog);
        return new SizeEstimator(workload, limits, footprint).estimate(replicas);
    }

    private SizeEstimate estimate(int replicas) {
        SizeEstimate.Partition partition = workload.table().clustering().isEmpty() ? oneRow() : largest();
        SizeEstimate.Total total = total(partition, replicas);
        assumptions.addAll(footprint.guesses());
        assumptions.add("Sizes are before compression, with every column set and each row written once.");
        return new SizeEstimate(
                workload, footprint, partition, total, replicas, List.copyOf(arithmetic), List.copyOf(assumptions));
    }

    private SizeEstimate.Partition oneRow() {
        arithmetic.add("Rows: 1, as there is no clustering column");
        return partition(1, SizeEstimate.Bound.ONE_ROW, false, 0);
    }

    private SizeEstimate.@Nullable Partition largest() {
        List<RowProjection> stated = workload.claims().stream()
                .map(claim -> RowProjection.of(claim, workload))
                .toList();
        // A count that is stated for one partition is preferred to a share of the total, but cannot exceed the total.

        List<RowProjection> all = stated.stream()
                .filter(p -> !p.claim().isTotal()
                        || p.isUndivided()
                        || stated.stream()
                                .noneMatch(own ->
                                        !own.claim().isTotal() && p.unknown().containsAll(own.unknown())))
                .toList();
        List<RowProjection> firm = all.stream().filter(p -> !p.isCeiling()).toList();
        RowProjection chosen = all.stream().min(FEWEST).orElse(null);
        if (chosen == null) {
            arithmetic.add("Rows: not known; state them with `@count` or `@grows`");
            arithmetic.add("Bytes: " + Amounts.bytes(footprint.rowBytes()) + " for each row");
            return null;
        }
        boolean ceiling = firm.isEmpty();
        double rows = Math.max(1, Math.rint(chosen.rows()));
        arithmetic.add("Rows: " + chosen.formula() + " = " + (ceiling ? "at most " : "") + Amounts.number(rows));
        assume(chosen, "The partition's");
        double perSecond = (ceiling ? all : firm)
                .stream()
                        .mapToDouble(RowProjection::perSecond)
                        .filter(rate -> rate > 0)
                        .min()
                        .orElse(0);
        boolean counted =
                (ceiling ? all : firm).stream().anyMatch(p -> !p.claim().grows());
        SizeEstimate.Bound bound =
                chosen.bound() == SizeEstimate.Bound.NONE && counted ? SizeEstimate.Bound.COUNT : chosen.bound();
        return partition(rows, bound, ceiling, perSecond);
    }

    private SizeEstimate.Partition partition(double rows, SizeEstimate.Bound bound, boolean ceiling, double perSecond) {
        double bytes = footprint.bytes(rows);
        arithmetic.add("Bytes: " + Amounts.count(rows, "row") + " × " + Amounts.bytes(footprint.rowBytes()) + " + "
                + Amounts.bytes(footprint.partitionBytes()) + " for the key"
                + (footprint.staticCells() > 0 ? " and static columns" : "")
                + " = " + Amounts.bytes(bytes));
        double room = roomFor(footprint, limits);
        double seconds = rows > room && perSecond > 0 ? room / perSecond : Double.POSITIVE_INFINITY;
        if (Double.isFinite(seconds) && !ceiling) {
            arithmetic.add("Limit: " + Amounts.count(room, "row") + " ÷ " + Amounts.rate(perSecond, Amounts::number)
                    + " = passed after " + Amounts.duration(seconds));
        }
        return new SizeEstimate.Partition(
                rows, footprint.cells(rows), bytes, bound, ceiling, rows > room, perSecond, seconds);
    }

    /** The most rows that a partition can have within both limits. */
    public static double roomFor(StorageFootprint footprint, Limits limits) {
        double byBytes = ((double) limits.partitionBytes() - footprint.partitionBytes()) / footprint.rowBytes();
        return Math.max(0, Math.min((double) limits.partitionRows(), Math.floor(byBytes)));
    }

    private SizeEstimate.@Nullable Total total(SizeEstimate.@Nullable Partition largest, int replicas) {
        RowProjection chosen = workload.claims().stream()
                .flatMap(claim -> Stream.ofNullable(RowProjection.ofTable(claim, workload)))
                .min(FEWEST)
                .orElse(null);
        if (chosen == null) {
            return null;
        }
        double rows = chosen.rows();
        double partitions = largest == null ? 1 : Math.max(1, rows / largest.rows());
        double bytes = rows * footprint.rowBytes() + partitions * footprint.partitionBytes();
        assume(chosen, "The table's");
        if (largest == null || largest.isCeiling()) {
            assumptions.add(
                    "The number of partitions is not known, so the table's size leaves out most of their keys and static columns.");
        }
        arithmetic.add("Table: " + chosen.formula() + " = " + (chosen.isCeiling() ? "at most " : "")
                + Amounts.count(rows, "row") + ", " + Amounts.bytes(bytes)
                + (replicas > 1 ? "; × " + replicas + " replicas = " + Amounts.bytes(bytes * replicas) : ""));
        return new SizeEstimate.Total(rows, bytes, chosen.isCeiling());
    }

    private void assume(RowProjection chosen, String whose) {
        assumptions.addAll(chosen.assumptions());
        if (chosen.isCeiling()) {
            assumptions.add(whose + " rows are an upper limit: no fact says " + Prose.or(chosen.unknown()) + ".");
        }
    }
}
