package cqm.cli.report;

import cqm.cli.console.Escapes;
import cqm.sizing.Amounts;
import cqm.sizing.DuplicationFactor;
import cqm.sizing.SizeEstimate;
import cqm.text.Prose;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the size estimates of {@code cqm size} as a table for the terminal. */
public record SizeReport(PrintWriter out) {
    private static final String UNKNOWN = "?";
    private static final List<String> HEADINGS =
            List.of("TABLE", "ROW", "PARTITION ROWS", "PARTITION SIZE", "TABLE SIZE", "REPLICATED", "");

    public void print(Collection<SizeEstimate> estimates, boolean explain) {
        if (estimates.isEmpty()) {
            out.println("No tables.");
            return;
        }
        List<List<String>> lines = Stream.concat(
                        Stream.of(HEADINGS), estimates.stream().map(SizeReport::cells))
                .toList();
        int[] widths = IntStream.range(0, HEADINGS.size())
                .map(i -> lines.stream()
                        .mapToInt(cells -> cells.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> cells : lines) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - cells.get(i).length());
                line.add(i == 0 || i == widths.length - 1 ? cells.get(i) + padding : padding + cells.get(i));
            }
            out.println(line.toString().stripTrailing());
        }
        out.println();
        out.println(
                "Largest partitions, before compression. ? needs @count or @grows; ~ rests on a guessed @size or @items.");
        if (explain) {
            estimates.forEach(this::explain);
        } else {
            out.println("--explain shows the arithmetic and each assumption.");
        }
    }

    /** Prints a model's duplication factor. {@code folder} names the model if there are several. */
    public void print(@Nullable DuplicationFactor duplication, String folder) {
        if (duplication != null) {
            out.println();
            out.println("Duplication factor" + (folder.isEmpty() ? "" : " of " + folder) + ": "
                    + Amounts.number(duplication.factor()) + " ("
                    + Amounts.bytes(duplication.storedBytes()) + " in "
                    + Prose.count(duplication.tables(), "sized table") + "; "
                    + Amounts.bytes(duplication.singleBytes()) + " with each attribute stored once"
                    + (duplication.isAtLimits() ? "; counts at their upper limits)" : ")"));
        }
    }

    private void explain(SizeEstimate estimate) {
        out.println();
        out.println(estimate.table().name().cql(""));
        estimate.arithmetic().forEach(step -> out.println("  " + step));
        estimate.assumptions().forEach(assumption -> out.println("  - " + assumption));
    }

    private static List<String> cells(SizeEstimate estimate) {
        SizeEstimate.Partition partition = estimate.partition();
        SizeEstimate.Total total = estimate.total();
        String about = estimate.footprint().guesses().isEmpty() ? "" : "~";
        String most = partition != null && partition.isCeiling() ? "<= " : "";
        String all = (total != null && total.isCeiling() ? "<= " : "") + about;
        return List.of(
                Escapes.inOneLine(estimate.table().name().cql("")),
                about + Amounts.bytes(estimate.footprint().rowBytes()),
                partition == null ? UNKNOWN : most + Amounts.number(partition.rows()),
                partition == null ? UNKNOWN : most + about + Amounts.bytes(partition.bytes()),
                total == null ? UNKNOWN : all + Amounts.bytes(total.bytes()),
                total == null || estimate.replicas() == 0
                        ? UNKNOWN
                        : all + Amounts.bytes(total.bytes() * estimate.replicas()),
                remark(estimate.known()));
    }

    private static String remark(SizeEstimate.@Nullable Partition partition) {
        if (partition == null) {
            return "";
        }
        String horizon = partition.bound() == SizeEstimate.Bound.NONE ? "in 10 years" : "";
        if (!partition.isOverLimit()) {
            return horizon;
        }
        return (horizon.isEmpty() ? "" : horizon + "; ") + "too large"
                + (Double.isFinite(partition.secondsToLimit())
                        ? " after " + Amounts.duration(partition.secondsToLimit())
                        : "");
    }
}
