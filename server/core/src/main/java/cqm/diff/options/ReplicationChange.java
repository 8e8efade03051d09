package cqm.diff.options;

import cqm.diff.steps.Harm;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compares two values of a keyspace's {@code replication} option, each given as the entries of its map. */
final class ReplicationChange {
    private static final String CLASS = "class";
    private static final String FACTOR = "replication_factor";
    /**
     * Matches a replication factor such as {@code 3/1}: all replicas, and how many of them are transient and keep no
     * repaired data.
     */
    private static final Pattern REPLICAS = Pattern.compile("(\\d{1,9})(?:/(\\d{1,9}))?");

    private ReplicationChange() {}

    static boolean isSame(Map<String, String> one, Map<String, String> other) {
        return spread(one, other).equals(spread(other, one));
    }

    /** How the change can lose data; null if every node that holds a row now still holds it afterwards. */
    static @Nullable Harm harm(Map<String, String> before, Map<String, String> after) {
        String strategy = before.get(CLASS);
        if (strategy == null || !strategy.equals(after.get(CLASS))) {
            return Harm.losing(
                    "Another strategy can place a row on nodes that have no copy of it, and on fewer nodes.\n"
                            + "Reads then miss the row, and a cleanup deletes its old copies. Run a full repair before and after.");
        }
        Map<String, String> now = spread(after, before);
        // The old factor also covers data centres that neither version names, so it stays among the entries.
        Map<String, String> old = new TreeMap<>(spread(before, after));
        old.putAll(before);
        List<String> losses = new ArrayList<>();
        old.forEach((key, was) -> {
            String is = now.getOrDefault(key, "0");
            if (!was.equals(is) && !keepsReplicas(was, is)) {
                String where = !key.equals(FACTOR)
                        ? " in " + key
                        : strategy.equals("SimpleStrategy") ? "" : " in each data centre that is not named";
                losses.add("from " + was + " to " + is + where);
            }
        });
        return losses.isEmpty()
                ? null
                : Harm.losing("The number of replicas goes " + Prose.and(losses) + ".\n"
                        + "A write that only the removed replicas have is lost, so run a full repair first.");
    }

    private static boolean keepsReplicas(String before, String after) {
        Matcher old = REPLICAS.matcher(before);
        Matcher now = REPLICAS.matcher(after);
        return old.matches() && now.matches() && all(now) >= all(old) && full(now) >= full(old);
    }

    private static int all(Matcher replicas) {
        return Integer.parseInt(replicas.group(1));
    }

    private static int full(Matcher replicas) {
        return all(replicas) - (replicas.group(2) == null ? 0 : Integer.parseInt(replicas.group(2)));
    }

    /**
     * Expands {@code replication_factor} into an entry for each data centre that {@code other} names, as Cassandra
     * does.
     */
    private static Map<String, String> spread(Map<String, String> replication, Map<String, String> other) {
        Map<String, String> spread = new HashMap<>(replication);
        if ("SimpleStrategy".equals(spread.get(CLASS))) {
            spread.putIfAbsent(FACTOR, "1");
        } else if (spread.containsKey(FACTOR) && other.size() > 1) {
            String factor = other.containsKey(FACTOR) ? spread.get(FACTOR) : spread.remove(FACTOR);
            other.keySet().stream()
                    .filter(key -> !key.equals(FACTOR))
                    .forEach(centre -> spread.putIfAbsent(centre, factor));
        }
        return spread;
    }
}
