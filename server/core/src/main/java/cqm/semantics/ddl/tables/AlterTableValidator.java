package cqm.semantics.ddl.tables;

import cqm.print.ExprPrinter;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.UserType;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.ddl.common.TypeCompatibility;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.dialect.Feature;
import cqm.semantics.errors.UnknownNames;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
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
public final class AlterTableValidator {
    private final Table table;
    private final DdlContext step;
    private final Map<String, Column> columns;

    /** False if the table may already show this alteration, or have columns that are not known. */
    private final boolean isCertain;

    private AlterTableValidator(Table table, DdlContext step) {
        this.table = table;
        this.step = step;
        this.columns = new LinkedHashMap<>(table.columns());
        this.isCertain = step.isOwn(table) && !table.isPartial();
    }

    public static void apply(Ddl.AlterTable alter, DdlContext step) {
        KeyspaceValidator.locate(alter.name(), alter.ifExists(), step);
        Table table = step.require(ObjectKind.TABLE, alter.name(), alter.ifExists());
        Alteration alteration = alter.alteration();
        if (alteration instanceof Alteration.Retype retype && (table != null || !alter.ifExists())) {
            throw DdlContext.refuse(
                    DdlRuleId.ALTERATION_UNSUPPORTED,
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
            throw ViewValidator.wrongKind(alter.name(), table, "ALTER MATERIALIZED VIEW");
        }
        step.put(new AlterTableValidator(table, step).after(alteration, alter.span()));
    }

    private Table after(Alteration alteration, Span span) {
        if (alteration instanceof Alteration.SetOptions set) {
            return TableOptionConflicts.altered(table, set.options(), step);
        } else if (alteration instanceof Alteration.Add add) {
            TableOptionConflicts.requireSound(table, span, step);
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
        Column column = ColumnValidator.define(written, table.name().keyspace(), step);
        Span span = written.name().span();
        if (columns.containsKey(column.name())) {
            if (!ifNotExists && (isCertain || table.column(column.name()) == null)) {
                throw DdlContext.refuse(
                        DdlRuleId.ALREADY_EXISTS,
                        span,
                        NameValidator.code(table) + " already has a column " + NameValidator.code(written.name())
                                + ".");
            }
            return;
        }
        if (table.storage() == Table.Storage.COMPACT && !step.has(Feature.GROWING_COMPACT_TABLES)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_COMPACT_TABLE, span, "Columns cannot be added to a table with COMPACT STORAGE.");
        }
        ColumnValidator.requireClusteringForStatic(written, table, step);
        ColumnValidator.requireFlatFields(column, written.type(), step);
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
        throw DdlContext.refuse(
                DdlRuleId.INVALID_COUNTER_TABLE,
                span,
                NameValidator.code(table)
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
        } else if (!new TypeCompatibility(new TypeContents(step.catalog)).loads(column.type(), old.type())) {
            fault = "its old values are stored as `" + old.type().cql() + "`, which `"
                    + column.type().cql() + "` cannot read";
        }
        if (fault != null) {
            throw DdlContext.refuse(
                    DdlRuleId.DROPPED_COLUMN_CONFLICT,
                    written.name().span(),
                    NameValidator.code(written.name()) + " was dropped from " + NameValidator.code(table) + ", and "
                            + fault + ".",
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
            throw DdlContext.refuse(
                    DdlRuleId.ALTERATION_UNSUPPORTED,
                    name.span(),
                    NameValidator.code(name) + " is in the primary key, which cannot change.",
                    "Create a table with the new key, and copy the rows.");
        }
        if (column.type() instanceof CqlType.User user
                && user.isMultiCell()
                && step.catalog.find(UserType.class, user.name()) != null) {
            throw DdlContext.refuse(
                    DdlRuleId.ALTERATION_UNSUPPORTED,
                    name.span(),
                    NameValidator.code(name)
                            + " holds a user type that is not frozen, and such a column cannot be dropped.");
        }
        if (table.storage() == Table.Storage.COMPACT && !table.clustering().isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_COMPACT_TABLE,
                    name.span(),
                    "A compact table with clustering columns cannot drop its only column outside the key.");
        }
        requireUnindexed(name);
        List<String> views = ViewValidator.of(table, step);
        if (!views.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.STILL_IN_USE,
                    name.span(),
                    "No column of " + NameValidator.code(table) + " can be dropped while it has a view: "
                            + NameValidator.list(views) + ".",
                    "Drop the views first.");
        }
    }

    private void requireUnindexed(Name column) {
        List<String> indexes = table.indexes().stream()
                .filter(index ->
                        index.column().equals(column.value()) && CreateIndexValidator.isOwn(index, table, step))
                .map(Index::name)
                .toList();
        if (!indexes.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.STILL_IN_USE,
                    column.span(),
                    NameValidator.code(column) + " is indexed by " + NameValidator.list(indexes) + ".",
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
                throw DdlContext.refuse(
                        DdlRuleId.ALTERATION_UNSUPPORTED,
                        pair.from().span(),
                        "Only a column of the primary key can be renamed, and " + NameValidator.code(pair.from())
                                + " is not one.",
                        "Add a column with the new name, and copy the values over.");
            }
            if (columns.putIfAbsent(pair.to().value(), column) != null
                    || isHidden(pair.to().value())) {
                throw DdlContext.refuse(
                        DdlRuleId.ALREADY_EXISTS,
                        pair.to().span(),
                        NameValidator.code(table) + " already has a column " + NameValidator.code(pair.to()) + ".");
            }
            requireUnindexed(pair.from());
            newNames.put(column.name(), pair.to());
        }
        Function<Table, Stream<Column>> renamed =
                any -> any.columns().values().stream().map(column -> {
                    Name name = newNames.get(column.name());
                    return name == null ? column : column.renamed(name.value(), step.origin(name));
                });
        updateViews(view -> ViewValidator.withRenamedConditions(view, newNames)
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
                MaskValidator.check(mask, column, table.name().keyspace(), step);
                TableOptionConflicts.requireSound(table, remask.column().span(), step);
            }
            Ddl.Mask kept = new ExprPrinter(step.segment.text()).detach(mask);
            columns.put(column.name(), column.withMask(kept));
            inViews(view -> view.columns().values().stream()
                    .map(own -> own.name().equals(column.name()) ? own.withMask(kept) : own));
        }
    }

    private Table dropCompactStorage(Span span) {
        if (table.storage() != Table.Storage.COMPACT && isCertain) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_COMPACT_TABLE, span, NameValidator.code(table) + " is not a compact table.");
        }
        step.report(OptionRuleId.disabled(
                span, "DROP COMPACT STORAGE", "`drop_compact_storage_enabled` in cassandra.yaml"));
        // The hidden columns become visible, so the list of columns is no longer known to be complete.
        return table.withStorage(Table.Storage.STANDARD).partial();
    }

    private @Nullable Column find(Name name, boolean ifExists) {
        Column column = table.column(name.value());
        if (column == null && !ifExists && isCertain && !name.isTemplated()) {
            step.report(UnknownNames.column(name, table));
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
