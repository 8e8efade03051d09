package cqm.semantics.ddl.tables;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.print.ExprPrinter;
import cqm.schema.Table;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.ddl.options.TableOptions;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the table options whose validity depends on other options or on the table, such as a TTL on counters. */
final class TableOptionConflicts {
    private TableOptionConflicts() {}

    /** Checks the {@code written} options, which must already have been applied to {@code table}. */
    static void check(Table table, List<Ddl.Option> written, DdlContext step) {
        for (Ddl.Option option : written) {
            Finding fault =
                    switch (option.name().value()) {
                        case TableOptions.TIME_TO_LIVE -> timeToLive(table, option);
                        case TableOptions.GC_GRACE -> grace(table, option, step);
                        case "min_index_interval", "max_index_interval" -> intervals(option, written);
                        case "id" -> identity(table, option, step);
                        default -> null;
                    };
            if (fault != null) {
                step.report(fault);
            }
        }
    }

    /** Checks the written options and returns the table with them applied. */
    static Table altered(Table table, List<Ddl.Option> written, DdlContext step) {
        Map<String, Expr> options = new LinkedHashMap<>(table.options());
        // Copy the placeholders' text into the values, because the table is later printed from the text of its CREATE
        // statement.
        options.putAll(new ExprPrinter(step.segment.text()).detach(step.options(written, TableOptions.ALL, Depth.ALL)));
        Table altered = table.withOptions(options);
        check(altered, written, step);
        return altered;
    }

    static boolean hasNoGrace(Table table) {
        return Integer.valueOf(0).equals(TableOptions.number(table.options(), TableOptions.GC_GRACE, 1));
    }

    private static @Nullable Finding timeToLive(Table table, Ddl.Option option) {
        Integer seconds = TableOptions.number(table.options(), TableOptions.TIME_TO_LIVE, 0);
        if (seconds == null || seconds <= 0) {
            return null;
        }
        if (table.base() != null) {
            return DdlRuleId.INVALID_VIEW.error(
                    option.span(), "A view has no TTL of its own: its rows expire with those of its base table.");
        }
        return table.isCounter()
                ? DdlRuleId.INVALID_COUNTER_TABLE.error(
                        option.span(),
                        "Counters cannot expire, so " + NameValidator.code(table) + " cannot have a default TTL.")
                : null;
    }

    private static @Nullable Finding grace(Table table, Ddl.Option option, DdlContext step) {
        boolean feedsView =
                table.base() != null || !ViewValidator.of(table, step).isEmpty();
        return !isNew(table, step) && feedsView && hasNoGrace(table)
                ? ViewValidator.needsGrace(option.span(), table)
                : null;
    }

    /**
     * Checks the index intervals. Cassandra compares a written one with the other's default, not with the table's
     * current value.
     */
    private static @Nullable Finding intervals(Ddl.Option option, List<Ddl.Option> written) {
        Map<String, Expr> options = new HashMap<>();
        written.forEach(other -> options.put(other.name().value(), other.value()));
        boolean isReportedOnOther =
                option.name().value().startsWith("min") && options.containsKey("max_index_interval");
        return isReportedOnOther ? null : crossedIntervals(options, option.span());
    }

    /**
     * Refuses a table whose minimum index interval is above its maximum, which two separate {@code ALTER}s can cause.
     * Cassandra notices only when the table gains a column, a mask or an index.
     */
    static void requireSound(Table table, Span span, DdlContext step) {
        Finding crossed = step.isOwn(table) ? crossedIntervals(table.options(), span) : null;
        if (crossed != null) {
            throw new RefusedException(crossed.withHelp("Earlier statements left " + NameValidator.code(table)
                    + " with these values. Set both in one ALTER first."));
        }
    }

    private static @Nullable Finding crossedIntervals(Map<String, Expr> options, Span span) {
        Integer least = TableOptions.number(options, "min_index_interval", 128);
        Integer most = TableOptions.number(options, "max_index_interval", 2048);
        return least == null || most == null || most <= 0 || least <= most
                ? null
                : OptionRuleId.INVALID_OPTION.error(
                        span,
                        "`min_index_interval` (" + least + ") must not be above `max_index_interval` (" + most + ").");
    }

    private static @Nullable Finding identity(Table table, Ddl.Option option, DdlContext step) {
        if (!isNew(table, step)) {
            return OptionRuleId.INVALID_OPTION.error(option.span(), "A table's `id` cannot be changed.");
        }
        return step.own(Table.class, table.name().keyspace())
                .filter(other -> other.options().get("id") instanceof Expr.Literal taken
                        && option.value() instanceof Expr.Literal wanted
                        && taken.text().equalsIgnoreCase(wanted.text()))
                .map(other -> OptionRuleId.INVALID_OPTION.error(
                        option.span(), NameValidator.code(other) + " already has this `id`."))
                .findFirst()
                .orElse(null);
    }

    private static boolean isNew(Table table, DdlContext step) {
        Origin origin = table.origin();
        return origin != null && origin.segment().equals(step.segment);
    }
}
