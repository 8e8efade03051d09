package cqm.semantics.ddl.tables;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.errors.UnknownNames;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks {@code CREATE TABLE} and adds the table to the schema. */
public final class CreateTableValidator {
    private final Ddl.CreateTable create;
    private final DdlContext step;
    private final Map<String, Ddl.ColumnDefinition> definitions = new HashMap<>();

    public CreateTableValidator(Ddl.CreateTable create, DdlContext step) {
        this.create = create;
        this.step = step;
        create.columns().forEach(column -> definitions.putIfAbsent(column.name().value(), column));
    }

    public void create() {
        ObjectName name = KeyspaceValidator.locate(create.name(), false, step);
        NameValidator.requireDistinct(
                create.columns().stream().map(Ddl.ColumnDefinition::name).toList(), "this table", step);
        step.attempt(this::requireOneKey);
        Table existing = step.created(Table.class, name);
        if (existing != null) {
            create.columns().forEach(column -> step.skim(column.type()));
            step.options(create.properties().options(), TableOptions.ALL, Depth.VALUES);
            ColumnValidator.requireDistinct(create.properties().clusteringOrder(), step);
            step.conflict(
                    existing.base() == null ? "Table" : "View",
                    create.name().name(),
                    create.ifNotExists() && existing.base() == null);
            return;
        }
        NameValidator.requireForTable("a table", create.name().name(), step);
        Table table = build(name);
        boolean hasSoundKey =
                create.keys().size() == 1 && checkKey(create.keys().get(0), table);
        if (hasSoundKey) {
            checkOtherColumns(table);
        }
        TableOptionConflicts.check(table, create.properties().options(), step);
        step.lend(table.lent(table.isPartial() || !hasSoundKey || step.isBroken()));
        step.put(table);
    }

    private void requireOneKey() {
        if (create.keys().isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_PRIMARY_KEY,
                    create.name().span(),
                    NameValidator.code(create.name().name()) + " has no primary key.",
                    "End the columns with PRIMARY KEY ((partition_columns), clustering_columns).");
        }
        if (create.keys().size() > 1) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_PRIMARY_KEY,
                    create.keys().get(1).span(),
                    "A table can have only one PRIMARY KEY, and this one already has one.",
                    "For a key of several columns, write PRIMARY KEY (a, b) once, after the columns.");
        }
    }

    private Table build(ObjectName name) {
        Map<String, Column> others = new LinkedHashMap<>();
        boolean isTemplated = false;
        for (Ddl.ColumnDefinition written : create.columns()) {
            others.putIfAbsent(written.name().value(), ColumnValidator.define(written, name.keyspace(), step));
            isTemplated |= written.name().isTemplated();
        }
        List<Column> columns = create.keys().isEmpty()
                ? new ArrayList<>()
                : ColumnValidator.key(create.keys().get(0), create.properties().clusteringOrder(), others);
        columns.addAll(others.values());
        Map<String, Expr> options = step.options(create.properties().options(), TableOptions.ALL, Depth.ALL);
        Table table = Table.of(
                name,
                columns,
                options,
                step.segment.notes(),
                step.origin(create.name().name()));
        if (create.properties().compactStorage() != null) {
            table = table.withStorage(Table.Storage.COMPACT);
        }
        isTemplated |= create.keys().stream()
                .flatMap(key -> ColumnValidator.names(key).stream())
                .anyMatch(Name::isTemplated);
        return isTemplated ? table.partial() : table;
    }

    /** Checks the primary key. Returns false if it is unclear which columns make up the key. */
    private boolean checkKey(Ddl.PrimaryKey key, Table table) {
        Set<String> seen = new HashSet<>();
        boolean isSound = true;
        for (Name part : ColumnValidator.names(key)) {
            Ddl.ColumnDefinition written = definitions.get(part.value());
            Column column = table.column(part.value());
            if (written == null || column == null) {
                isSound = false;
                if (!table.isPartial()) {
                    step.report(UnknownNames.column(part, table));
                }
            } else if (!seen.add(part.value())) {
                isSound = false;
                step.report(DdlRuleId.DEFINED_TWICE.error(
                        part.span(), NameValidator.code(part) + " appears twice in the primary key."));
            } else if (written.isStatic()) {
                step.report(DdlRuleId.INVALID_STATIC_COLUMN.error(
                        part.span(), NameValidator.code(part) + " is static, so it cannot be in the primary key."));
            } else {
                ColumnValidator.requireKeyType(column, part, written.type(), step);
            }
        }
        if (isSound) {
            step.attempt(() -> ColumnValidator.requireOrder(create.properties().clusteringOrder(), key, false));
        }
        return isSound;
    }

    private void checkOtherColumns(Table table) {
        Column counter = null;
        Column plain = null;
        int count = 0;
        for (Ddl.ColumnDefinition written : create.columns()) {
            Column column = table.column(written.name().value());
            if (column != null && !column.isKey()) {
                count++;
                counter = counter == null && column.type() == NativeType.COUNTER ? column : counter;
                plain = plain == null
                                && column.type() != NativeType.COUNTER
                                && !(column.type() instanceof CqlType.Unknown)
                        ? column
                        : plain;
                if (table.storage() == Table.Storage.COMPACT) {
                    checkCompact(
                            written, column, count > 1 && !table.clustering().isEmpty());
                } else {
                    ColumnValidator.requireFlatFields(column, written.type(), step);
                    ColumnValidator.requireClusteringForStatic(written, table, step);
                }
            }
        }
        if (counter != null && plain != null) {
            step.report(ColumnValidator.mixesCounters(
                    Objects.requireNonNull(plain.origin()).span(), counter, plain));
        }
        Span compact = create.properties().compactStorage();
        if (compact != null && count == 0 && table.clustering().isEmpty()) {
            step.report(DdlRuleId.INVALID_COMPACT_TABLE.error(
                    compact, "A compact table needs a clustering column, or a column outside its key."));
        }
    }

    private void checkCompact(Ddl.ColumnDefinition written, Column column, boolean isOneTooMany) {
        String fault = column.isStatic()
                ? "A compact table has no static columns."
                : column.type().isMultiCell()
                        ? "A compact table's collections and user types must be frozen."
                        : isOneTooMany
                                ? "A compact table with clustering columns has at most one column outside its key."
                                : null;
        if (fault != null) {
            step.report(DdlRuleId.INVALID_COMPACT_TABLE
                    .error(written.name().span(), fault)
                    .withHelp("Leave out COMPACT STORAGE: it saves no space since Cassandra 3.0."));
        }
    }
}
