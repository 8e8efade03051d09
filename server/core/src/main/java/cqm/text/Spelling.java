package cqm.text;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
public final class Spelling {
    private static final int LONGEST_NAME = 256;

    private Spelling() {}

    /** The closest candidate, if it differs by at most one typing slip for every three letters. Case is ignored. */
    public static @Nullable String closest(String typed, Iterable<String> candidates) {
        if (typed.length() > LONGEST_NAME) {
            return null;
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        String best = null;
        int limit = Math.max(1, wanted.length() / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - wanted.length()) < limit && !candidate.equals(typed)) {
                int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT), limit);
                if (distance < limit && distance < wanted.length()) {
                    best = candidate;
                    limit = distance;
                }
            }
        }
        return best;
    }

    /**
     * The number of insertions, deletions, replacements and swaps of neighbours that turn one into the other, up to
     * {@code limit}.
     */
    private static int distance(String a, String b, int limit) {
        int[] older = new int[b.length() + 1];
        int[] last = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(last, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            int least = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
                least = Math.min(least, row[j]);
            }
            if (least >= limit) {
                return limit;
            }
            int[] spare = older;
            older = last;
            last = row;
            row = spare;
        }
        return last[b.length()];
    }
}
