package cqm.model.table;

import cqm.model.query.ColumnValue;
import cqm.schema.Table;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.dialect.Feature;
import cqm.settings.Target;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Chooses the options of a derived table: its comment, its TTL and its compaction strategy. */
public final class DerivedOptions {
    private static final Span NOWHERE = Span.at(0);
    private static final long HOUR = 3600;
    private static final long DAY = 24 * HOUR;
    private static final long WINDOWS = 30;

    private DerivedOptions() {}

    static Map<String, Expr> of(Table table, long ttl, String comment, Target target) {
        Map<String, Expr> options = new LinkedHashMap<>();
        if (!comment.isBlank()) {
            options.put("comment", string(comment.lines().map(String::strip).collect(Collectors.joining(" "))));
        }
        if (ttl > 0) {
            options.put(TableOptions.TIME_TO_LIVE, number(ttl));
            boolean isTimeSeries = table.clustering().stream()
                    .anyMatch(column -> ColumnValue.TimeBucket.TYPES.contains(column.type()));
            if (isTimeSeries && Feature.COMPACTION.isIn(target)) {
                options.put("compaction", Feature.UNIFIED_COMPACTION.isIn(target) ? tiered() : timeWindows(ttl));
            }
        }
        return Collections.unmodifiableMap(options);
    }

    /** The table's default TTL in seconds; 0 for none, and -1 where a placeholder stands for it. */
    public static long ttlOf(Table table) {
        Expr ttl = table.options().get(TableOptions.TIME_TO_LIVE);
        try {
            return ttl == null ? 0 : ttl instanceof Expr.Literal literal ? Long.parseLong(literal.text()) : -1;
        } catch (NumberFormatException refusedElsewhere) {
            return -1;
        }
    }

    /**
     * Unified compaction with wide tiers. It rewrites little and drops whole expired files, and unlike time windows it
     * copes with updates and late rows.
     */
    private static Expr tiered() {
        return new Expr.MapOf(
                List.of(entry("class", string("UnifiedCompactionStrategy")), entry("scaling_parameters", string("T8"))),
                NOWHERE);
    }

    private static Expr timeWindows(long ttl) {
        long unit = ttl >= WINDOWS * DAY ? DAY : HOUR;
        return new Expr.MapOf(
                List.of(
                        entry("class", string("TimeWindowCompactionStrategy")),
                        entry("compaction_window_unit", string(unit == DAY ? "DAYS" : "HOURS")),
                        entry("compaction_window_size", number((ttl + WINDOWS * unit - 1) / (WINDOWS * unit)))),
                NOWHERE);
    }

    private static Expr.MapOf.Entry entry(String key, Expr value) {
        return new Expr.MapOf.Entry(string(key), value);
    }

    private static Expr string(String text) {
        return new Expr.Literal(Expr.Literal.Kind.STRING, text, NOWHERE);
    }

    private static Expr number(long value) {
        return new Expr.Literal(Expr.Literal.Kind.INTEGER, Long.toString(value), NOWHERE);
    }
}
