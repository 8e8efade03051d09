package cqm.semantics.ddl;

import cqm.print.ExprPrinter;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.UserType;
import cqm.semantics.Unknowns;
import cqm.semantics.ddl.options.OptionCheck.Depth;
import cqm.semantics.ddl.options.OptionRule;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.target.Feature;
import cqm.syntax.Alteration;
import cqm.syntax.Ddl;
import cqm.syntax.Name;
import cqm.syntax.Placeholders;
import cqm.text.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks {@code ALTER TABLE} and applies it to the table and its views. */
final class TableAlteration {
    private final Table table;
    private final Step step;
    private final Map<String, Column> columns;

    /** False if the table may already show this alteration, or have columns that are not known. */
    private final boolean isCertain;

    private TableAlteration(Table table, Step step) {
        this.table = table;
        this.step = step;
        this.columns = new LinkedHashMap<>(table.columns());
        this.isCertain = step.isOwn(table) && !table.isPartial();
    }

    static void apply(Ddl.AlterTable alter, Step step) {
        Keyspaces.locate(alter.name(), alter.ifExists(), step);
        Table table = step.require(Kind.TABLE, alter.name(), alter.ifExists());
        Alteration alteration = alter.alteration();
        if (alteration instanceof Alteration.Retype retype && (table != null || !alter.ifExists())) {
            throw Step.refuse(
                    DdlRule.ALTERATION_UNSUPPORTED,
                    retype.type().span(),
                    "A column's type cannot be changed.",
                    "Add a column of the new type under another name, and copy the values over.");
        }
        if (table == null) {
            // The table is unknown, but wrong options or types are errors whichever table it is.
            if (alteration instanceof Alteration.SetOptions set) {
                step.options(set.options(), TableOptions.ALL, alter.ifExists() ? Depth.VALUES : Depth.ALL);
            } else if (alteration instanceof Alteration.Add add) {
                add.columns().forEach(column -> step.skim(column.type()));
            }
            return;
        }
        if (table.base() != null) {
            throw Views.wrongKind(alter.name(), table, "ALTER MATERIALIZED VIEW");
        }
        step.put(new TableAlteration(table, step).after(alteration, alter.span()));
    }

    private Table after(Alteration alteration, Span span) {
        if (alteration instanceof Alteration.SetOptions set) {
            return TableSettings.altered(table, set.options(), step);
        } else if (alteration instanceof Alteration.Add add) {
            TableSettings.requireSound(table, span, step);
            add.columns().forEach(column -> step.attempt(() -> add(column, add.ifNotExists())));
            List<Column> added = columns.values().stream()
                    .filter(column -> !column.isStatic() && table.column(column.name()) == null)
                    .toList();
            inViews(view -> view.source() != null && view.source().selectsAll()
                    ? Stream.concat(view.columns().values().stream(), added.stream())
                    : view.columns().values().stream());
        } else if (alteration instanceof Alteration.Remove remove) {
            return drop(remove);
        } else if (alteration instanceof Alteration.Rename rename) {
            return rename(rename);
        } else if (alteration instanceof Alteration.Remask remask) {
            remask(remask);
        } else {
            return dropCompactStorage(span);
        }
        Table altered = table.withColumns(columns.values());
        return columns.keySet().stream().anyMatch(Placeholders::occurIn) ? altered.partial() : altered;
    }

    private void add(Ddl.ColumnDefinition written, boolean ifNotExists) {
        Column column = Columns.define(written, table.name().keyspace(), step);
        Span span = written.name().span();
        if (columns.containsKey(column.name())) {
            if (!ifNotExists && (isCertain || table.column(column.name()) == null)) {
                throw Step.refuse(
                        DdlRule.ALREADY_EXISTS,
                        span,
                        Names.code(table) + " already has a column " + Names.code(written.name()) + ".");
            }
            return;
        }
        if (table.storage() == Table.Storage.COMPACT && !step.has(Feature.GROWING_COMPACT_TABLES)) {
            throw Step.refuse(
                    DdlRule.INVALID_COMPACT_TABLE, span, "Columns cannot be added to a table with COMPACT STORAGE.");
        }
        Columns.requireClusteringForStatic(written, table, step);
        Columns.requireFlatFields(column, written.type(), step);
        requireOneSort(column, span);
        Column old = table.dropped().get(column.name());
        if (old != null) {
            requireSuccessor(column, old, written);
        }
        columns.put(column.name(), column);
    }

    private void requireOneSort(Column added, Span span) {
        boolean isCounter = added.type() == NativeType.COUNTER;
        if (isCounter == table.isCounter()
                || added.type() instanceof CqlType.Unknown
                || table.isPartial()
                || table.columns().values().stream().anyMatch(column -> column.type() instanceof CqlType.Unknown)) {
            return;
        }
        throw Step.refuse(
                DdlRule.INVALID_COUNTER_TABLE,
                span,
                Names.code(table)
                        + (isCounter
                                ? " was not created with counters, so a counter cannot be added to it."
                                : " is a counter table, so only counters can be added to it."),
                "Keep counters in a table of their own, with the same key.");
    }

    /**
     * Checks a column that is added under a dropped column's name. The old values stay on disk for a while, and
     * Cassandra reads them with the new column's type.
     */
    private void requireSuccessor(Column column, Column old, Ddl.ColumnDefinition written) {
        String fault = null;
        if (old.type() == NativeType.COUNTER) {
            fault = "a dropped counter's name cannot be used again";
        } else if (old.isStatic() != column.isStatic()) {
            fault = old.isStatic() ? "it was static" : "it was not static";
        } else if (!new Succession(new TypeContents(step.catalog)).loads(column.type(), old.type())) {
            fault = "its old values are stored as `" + old.type().cql() + "`, which `"
                    + column.type().cql() + "` cannot read";
        }
        if (fault != null) {
            throw Step.refuse(
                    DdlRule.DROPPED_COLUMN_CONFLICT,
                    written.name().span(),
                    Names.code(written.name()) + " was dropped from " + Names.code(table) + ", and " + fault + ".",
                    "Use another name.");
        }
    }

    private Table drop(Alteration.Remove remove) {
        Map<String, Column> dropped = new HashMap<>(table.dropped());
        for (Name name : remove.columns()) {
            Column column = find(name, remove.ifExists());
            if (column != null) {
                step.attempt(() -> requireDroppable(column, name));
                columns.remove(column.name());
                CqlType stored = new TypeContents(step.catalog).flattened(column.type());
                dropped.put(column.name(), Column.of(column.name(), stored, column.role()));
            }
        }
        return table.withColumns(columns.values()).withDropped(dropped);
    }

    private void requireDroppable(Column column, Name name) {
        if (column.isKey()) {
            throw Step.refuse(
                    DdlRule.ALTERATION_UNSUPPORTED,
                    name.span(),
                    Names.code(name) + " is in the primary key, which cannot change.",
                    "Create a table with the new key, and copy the rows.");
        }
        if (column.type() instanceof CqlType.User user
                && user.isMultiCell()
                && step.catalog.find(UserType.class, user.name()) != null) {
            throw Step.refuse(
                    DdlRule.ALTERATION_UNSUPPORTED,
                    name.span(),
                    Names.code(name) + " holds a user type that is not frozen, and such a column cannot be dropped.");
        }
        if (table.storage() == Table.Storage.COMPACT && !table.clustering().isEmpty()) {
            throw Step.refuse(
                    DdlRule.INVALID_COMPACT_TABLE,
                    name.span(),
                    "A compact table with clustering columns cannot drop its only column outside the key.");
        }
        requireUnindexed(name);
        List<String> views = Views.of(table, step);
        if (!views.isEmpty()) {
            throw Step.refuse(
                    DdlRule.STILL_IN_USE,
                    name.span(),
                    "No column of " + Names.code(table) + " can be dropped while it has a view: " + Names.list(views)
                            + ".",
                    "Drop the views first.");
        }
    }

    private void requireUnindexed(Name column) {
        List<String> indexes = table.indexes().stream()
                .filter(index -> index.column().equals(column.value()) && IndexDefinition.isOwn(index, table, step))
                .map(Index::name)
                .toList();
        if (!indexes.isEmpty()) {
            throw Step.refuse(
                    DdlRule.STILL_IN_USE,
                    column.span(),
                    Names.code(column) + " is indexed by " + Names.list(indexes) + ".",
                    "Drop the index first.");
        }
    }

    private Table rename(Alteration.Rename rename) {
        Map<String, Name> newNames = new HashMap<>();
        Map<String, Alteration.Rename.Pair> pairs = new LinkedHashMap<>();
        rename.pairs().forEach(pair -> pairs.put(pair.from().value(), pair));
        for (Alteration.Rename.Pair pair : pairs.values()) {
            // Cassandra 5.0 refuses an unknown column here even with IF EXISTS.
            Column column = find(pair.from(), false);
            if (column == null) {
                continue;
            }
            if (!column.isKey()) {
                throw Step.refuse(
                        DdlRule.ALTERATION_UNSUPPORTED,
                        pair.from().span(),
                        "Only a column of the primary key can be renamed, and " + Names.code(pair.from())
                                + " is not one.",
                        "Add a column with the new name, and copy the values over.");
            }
            if (columns.putIfAbsent(pair.to().value(), column) != null
                    || isHidden(pair.to().value())) {
                throw Step.refuse(
                        DdlRule.ALREADY_EXISTS,
                        pair.to().span(),
                        Names.code(table) + " already has a column " + Names.code(pair.to()) + ".");
            }
            requireUnindexed(pair.from());
            newNames.put(column.name(), pair.to());
        }
        Function<Table, Stream<Column>> renamed =
                any -> any.columns().values().stream().map(column -> {
                    Name name = newNames.get(column.name());
                    return name == null ? column : column.renamed(name.value(), step.origin(name));
                });
        updateViews(view -> Views.withRenamedConditions(view, newNames)
                .withColumns(renamed.apply(view).toList()));
        return table.withColumns(renamed.apply(table).toList());
    }

    /**
     * Returns true if the name belongs to a hidden column. A compact table is stored with a clustering column and a
     * value column, even if it was defined without them.
     */
    private boolean isHidden(String name) {
        boolean lacksClustering = table.clustering().isEmpty();
        boolean lacksValue =
                lacksClustering || table.columns().size() == table.primaryKey().size();
        return table.storage() == Table.Storage.COMPACT
                && ((lacksClustering && name.equals("column1")) || (lacksValue && name.equals("value")));
    }

    private void remask(Alteration.Remask remask) {
        Column column = find(remask.column(), remask.ifExists());
        Ddl.Mask mask = remask.mask();
        if (column != null) {
            if (mask != null) {
                Masks.check(mask, column, table.name().keyspace(), step);
                TableSettings.requireSound(table, remask.column().span(), step);
            }
            Ddl.Mask kept = new ExprPrinter(step.segment.text()).detach(mask);
            columns.put(column.name(), column.withMask(kept));
            inViews(view -> view.columns().values().stream()
                    .map(own -> own.name().equals(column.name()) ? own.withMask(kept) : own));
        }
    }

    private Table dropCompactStorage(Span span) {
        if (table.storage() != Table.Storage.COMPACT && isCertain) {
            throw Step.refuse(DdlRule.INVALID_COMPACT_TABLE, span, Names.code(table) + " is not a compact table.");
        }
        step.report(
                OptionRule.disabled(span, "DROP COMPACT STORAGE", "`drop_compact_storage_enabled` in cassandra.yaml"));
        // The hidden columns become visible, so the list of columns is no longer known to be complete.
        return table.withStorage(Table.Storage.STANDARD).partial();
    }

    private @Nullable Column find(Name name, boolean ifExists) {
        Column column = table.column(name.value());
        if (column == null && !ifExists && isCertain && !name.isTemplated()) {
            step.report(Unknowns.column(name, table));
        }
        return column;
    }

    private void inViews(Function<Table, Stream<Column>> newColumns) {
        updateViews(view -> view.withColumns(newColumns.apply(view).toList()));
    }

    private void updateViews(UnaryOperator<Table> update) {
        for (String name : table.views()) {
            Table view = step.find(Table.class, new ObjectName(table.name().keyspace(), name));
            if (view != null) {
                step.put(update.apply(view));
            }
        }
    }
}
