package cqm.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The difference between two texts, in the form that {@code patch} and {@code git apply} read. */
public final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final Pattern LINE = Pattern.compile("[^\\n]*\\n|[^\\n]+");
    /** How far apart two equal lines may be and still be taken for the end of one change. */
    private static final int HORIZON = 500;

    /** {@code mark} is a space, {@code -} or {@code +}. The numbers count the lines before it on each side. */
    private record Row(char mark, String line, int old, int now) {}

    private UnifiedDiff() {}

    public static String of(String name, String before, String after) {
        List<Row> rows = rows(lines(before), lines(after));
        StringBuilder diff = new StringBuilder();
        for (int next = 0; next < rows.size(); next++) {
            if (rows.get(next).mark != ' ') {
                int start = Math.max(0, next - CONTEXT);
                for (int ahead = next; ahead < Math.min(rows.size(), next + 2 * CONTEXT + 2); ahead++) {
                    next = rows.get(ahead).mark == ' ' ? next : ahead;
                }
                hunk(rows.subList(start, Math.min(rows.size(), next + CONTEXT + 1)), diff);
            }
        }
        return diff.isEmpty() ? "" : "--- a/" + name + "\n+++ b/" + name + "\n" + diff;
    }

    private static List<String> lines(String text) {
        return LINE.matcher(text)
                .results()
                .map(java.util.regex.MatchResult::group)
                .toList();
    }

    private static List<Row> rows(List<String> before, List<String> after) {
        List<Row> rows = new ArrayList<>();
        int old = 0;
        int now = 0;
        while (old < before.size() || now < after.size()) {
            Span skipped = nearestMatch(before.subList(old, before.size()), after.subList(now, after.size()));
            for (int end = old + skipped.start(); old < end; old++) {
                rows.add(new Row('-', before.get(old), old, now));
            }
            for (int end = now + skipped.length(); now < end; now++) {
                rows.add(new Row('+', after.get(now), old, now));
            }
            if (old < before.size() && now < after.size() && before.get(old).equals(after.get(now))) {
                rows.add(new Row(' ', before.get(old), old++, now++));
            }
        }
        return rows;
    }

    /** The fewest lines to pass over until both sides agree: the span's start on the old side, its length on the new. */
    private static Span nearestMatch(List<String> before, List<String> after) {
        for (int total = 0; total < Math.min(HORIZON, before.size() + after.size()); total++) {
            for (int old = Math.max(0, total - after.size() + 1); old <= Math.min(total, before.size() - 1); old++) {
                if (before.get(old).equals(after.get(total - old))) {
                    return new Span(old, total);
                }
            }
        }
        int old = Math.min(HORIZON, before.size());
        return new Span(old, old + Math.min(HORIZON, after.size()));
    }

    private static void hunk(List<Row> rows, StringBuilder diff) {
        long old = rows.stream().filter(row -> row.mark != '+').count();
        long now = rows.stream().filter(row -> row.mark != '-').count();
        diff.append("@@ -" + (rows.get(0).old + Long.signum(old)) + "," + old + " +"
                + (rows.get(0).now + Long.signum(now)) + "," + now + " @@\n");
        rows.forEach(row -> diff.append(row.mark)
                .append(row.line)
                .append(row.line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"));
    }
}
