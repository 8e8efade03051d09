package cqm.sizing;

import cqm.model.table.DerivedOptions;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.tree.Expr;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the options that bear on a table's size. */
public final class OptionValues {

    private OptionValues() {}

    /** The table's default TTL in seconds: 0 if there is none, and NaN if it is a template's placeholder. */
    public static double timeToLive(Table table) {
        long seconds = DerivedOptions.ttlOf(table);
        return seconds < 0 ? Double.NaN : (double) seconds;
    }

    /** The value of a whole number, quoted or not; NaN for anything else. */
    public static double number(@Nullable Expr value) {
        try {
            return value instanceof Expr.Literal literal ? (double) Long.parseLong(literal.text()) : Double.NaN;
        } catch (NumberFormatException notWhole) {
            return Double.NaN;
        }
    }

    /** The entries of an option such as {@code compaction}, in order. */
    public static Map<String, Expr> entries(@Nullable Expr option) {
        Map<String, Expr> entries = new LinkedHashMap<>();
        if (option instanceof Expr.MapOf map) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                entries.put(entry.key() instanceof Expr.Literal key ? key.text() : "", entry.value());
            }
        }
        return entries;
    }

    /** True if the option's {@code class} is this one, with or without its package. */
    public static boolean hasClass(@Nullable Expr option, String simpleName) {
        return entries(option).get("class") instanceof Expr.Literal name
                && name.text().endsWith(simpleName);
    }

    public static boolean hasTimeWindows(Table table) {
        return hasClass(table.options().get("compaction"), "TimeWindowCompactionStrategy");
    }

    /** The copies of each row over all data centres; 0 if the keyspace is not in view, or a factor is a placeholder. */
    public static int replicas(Table table, Catalog catalog) {
        Keyspace keyspace =
                catalog.find(Keyspace.class, ObjectName.ofKeyspace(table.name().keyspace()));
        Map<String, Expr> factors =
                entries(keyspace == null ? null : keyspace.options().get("replication"));
        factors.remove("class");
        if (factors.size() > 1) {
            factors.remove("replication_factor");
        }
        return (int) factors.values().stream().mapToDouble(OptionValues::number).sum();
    }
}
