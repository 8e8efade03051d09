package cqm.semantics.ddl.tables;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.print.ExprPrinter;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.TypeValidator;
import cqm.semantics.errors.ClauseRemoval;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a column wherever it is defined: in a new table, by {@code ADD}, or in a view's key. */
final class ColumnValidator {
    private ColumnValidator() {}

    /** Builds a regular or static column, and checks its type and mask. */
    static Column define(Ddl.ColumnDefinition written, String keyspace, DdlContext step) {
        Column column = of(written, step.type(written.type(), keyspace), step);
        Ddl.Mask mask = written.mask();
        if (mask != null) {
            step.attempt(() -> MaskValidator.check(mask, column, keyspace, step));
        }
        return column;
    }

    private static Column of(Ddl.ColumnDefinition written, CqlType type, DdlContext step) {
        Column.Role role = written.isStatic() ? Column.Role.STATIC : Column.Role.REGULAR;
        return new Column(
                written.name().value(),
                type,
                role,
                false,
                new ExprPrinter(step.segment.text()).detach(written.mask()),
                written.notes(),
                step.origin(written.name()));
    }

    /**
     * Reports a non-frozen user type that has a non-frozen collection as a field. Each field is stored as one cell, so
     * it cannot have cells of its own.
     */
    static void requireFlatFields(Column column, TypeRef written, DdlContext step) {
        if (column.type() instanceof CqlType.User user
                && user.isMultiCell()
                && new TypeContents(step.catalog).parts(user).stream().anyMatch(CqlType::isMultiCell)) {
            step.report(TypeValidator.notFrozen(
                    written,
                    "`" + user.cql()
                            + "` has a collection that is not frozen among its fields, so it must be frozen itself."));
        }
    }

    static void requireClusteringForStatic(Ddl.ColumnDefinition written, Table table, DdlContext step) {
        if (written.isStatic() && table.clustering().isEmpty() && !table.isPartial()) {
            Finding finding = DdlRuleId.INVALID_STATIC_COLUMN.error(
                    written.name().span(),
                    NameValidator.code(written.name()) + " cannot be static: " + NameValidator.code(table)
                            + " has no clustering column, so each partition has one row already.");
            Span word = staticWord(written, step);
            step.report(
                    word == null
                            ? finding
                            : finding.withFix(Fix.safe("Remove STATIC", ClauseRemoval.of(word, step.segment.text()))));
        }
    }

    private static @Nullable Span staticWord(Ddl.ColumnDefinition written, DdlContext step) {
        String rest = new Span(written.type().span().end(), written.span().end()).in(step.segment.text());
        int start = written.span().end() - rest.stripLeading().length();
        return step.segment.text().regionMatches(true, start, "static", 0, 6) ? new Span(start, start + 6) : null;
    }

    /**
     * Reports a column whose type is not allowed in a primary key. The finding is at {@code where}, or at
     * {@code written} if this statement declares the type and freezing it would help.
     */
    static void requireKeyType(Column column, Name where, @Nullable TypeRef written, DdlContext step) {
        CqlType type = column.type();
        boolean isTimeless = type != NativeType.COUNTER && !new TypeContents(step.catalog).hasDuration(type);
        if (isTimeless && !type.isMultiCell()) {
            return;
        }
        String subject = Identifiers.code(column.name()) + " cannot be in a primary key: ";
        if (!isTimeless) {
            step.report(DdlRuleId.INVALID_PRIMARY_KEY.error(
                    where.span(),
                    subject + (type == NativeType.COUNTER ? "it is a counter." : "durations have no order.")));
        } else if (written != null) {
            step.report(TypeValidator.notFrozen(written, subject + "it is not frozen."));
        } else {
            step.report(DdlRuleId.TYPE_NOT_FROZEN.error(where.span(), subject + "it is not frozen."));
        }
    }

    /** Builds the error for a table that has both counters and other columns outside its primary key. */
    static Finding mixesCounters(Span span, Column counter, Column other) {
        return DdlRuleId.INVALID_COUNTER_TABLE
                .error(
                        span,
                        "The counter " + Identifiers.code(counter.name()) + " cannot share a table with "
                                + Identifiers.code(other.name())
                                + ", which is neither a counter nor in the primary key.")
                .withHelp("Keep counters in a table of their own, with the same key.");
    }

    static List<Name> names(Ddl.PrimaryKey key) {
        return Stream.concat(key.partition().stream(), key.clustering().stream())
                .toList();
    }

    /** Takes the key's columns out of {@code others}, and gives them their roles and directions, in key order. */
    static List<Column> key(Ddl.PrimaryKey key, List<Ddl.Order> orders, Map<String, Column> others) {
        List<Column> columns = new ArrayList<>();
        List<Name> names = names(key);
        for (int i = 0; i < names.size(); i++) {
            Column column = others.remove(names.get(i).value());
            if (column != null && i < key.partition().size()) {
                // A view's column keeps the reversed type that a descending order gave it in the base table.
                columns.add(column.withRole(Column.Role.PARTITION, column.descending()));
            } else if (column != null) {
                boolean descending = column.descending();
                for (Ddl.Order order : orders) {
                    descending = order.column().value().equals(column.name()) ? order.descending() : descending;
                }
                columns.add(column.withRole(Column.Role.CLUSTERING, descending));
            }
        }
        return columns;
    }

    static void requireDistinct(List<Ddl.Order> orders, DdlContext step) {
        NameValidator.requireDistinct(orders.stream().map(Ddl.Order::column).toList(), "the order", step);
    }

    /**
     * Checks that {@code CLUSTERING ORDER BY} names the clustering columns in key order. It must name all of them if
     * {@code whole} is true, and may otherwise name only the first few.
     */
    static void requireOrder(List<Ddl.Order> orders, Ddl.PrimaryKey key, boolean whole) {
        List<String> clustering = key.clustering().stream().map(Name::value).toList();
        List<String> ordered =
                orders.stream().map(order -> order.column().value()).toList();
        boolean isStart = ordered.size() <= clustering.size()
                && clustering.subList(0, ordered.size()).equals(ordered);
        if (orders.isEmpty()
                || (isStart && (!whole || ordered.size() == clustering.size()))
                || Stream.concat(clustering.stream(), ordered.stream()).anyMatch(Placeholders::occurIn)) {
            return;
        }
        Span all = orders.get(0).span().to(orders.get(orders.size() - 1).span());
        for (Ddl.Order order : orders) {
            if (!clustering.contains(order.column().value())) {
                throw new RefusedException(DdlRuleId.INVALID_CLUSTERING_ORDER
                        .error(
                                order.column().span(),
                                NameValidator.code(order.column())
                                        + " is not a clustering column, so rows cannot be ordered by it.")
                        .withHelp(
                                clustering.isEmpty()
                                        ? "Add it to the primary key, after the partition key."
                                        : "The clustering columns are " + NameValidator.list(clustering) + ".")
                        .suggesting(
                                order.column(),
                                clustering.stream()
                                        .filter(name -> !ordered.contains(name))
                                        .toList()));
            }
        }
        String mended = clustering.stream()
                .map(name -> Identifiers.quote(name)
                        + (ordered.contains(name)
                                        && orders.get(ordered.indexOf(name)).descending()
                                ? " DESC"
                                : " ASC"))
                .collect(Collectors.joining(", "));
        throw new RefusedException(DdlRuleId.INVALID_CLUSTERING_ORDER
                .error(
                        all,
                        "CLUSTERING ORDER BY must name each clustering column once, in the key's order: "
                                + NameValidator.list(clustering) + ".")
                .withFix(Fix.unsafe("Order by " + mended, SegmentEdit.of(all, mended))));
    }
}
