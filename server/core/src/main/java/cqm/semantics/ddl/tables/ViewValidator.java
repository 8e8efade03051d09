package cqm.semantics.ddl.tables;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.ddl.common.ConstantValidator;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.dialect.Feature;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.restrictions.WhereClause;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks and applies {@code CREATE MATERIALIZED VIEW} and {@code ALTER MATERIALIZED VIEW}. */
public final class ViewValidator {
    private final Ddl.CreateView create;
    private final Table base;
    private final DdlContext step;

    private ViewValidator(Ddl.CreateView create, Table base, DdlContext step) {
        this.create = create;
        this.base = base;
        this.step = step;
    }

    public static void create(Ddl.CreateView create, DdlContext step) {
        ObjectName name = KeyspaceValidator.locate(create.name(), false, step);
        Dml.Select select = create.select();
        ObjectName baseName = ObjectName.of(select.table(), name.keyspace());
        if (!baseName.mayBeIn(name.keyspace())) {
            throw invalid(select.table().span(), "A view must be in the keyspace of its base table.");
        }
        select.where().forEach(relation -> ConstantValidator.requireNoMarker(relation.value()));
        Table base = step.find(Table.class, baseName);
        if (base == null) {
            step.report(ObjectKind.TABLE.missing(
                    ObjectKind.within(name.keyspace(), select.table(), step.catalog), step.catalog));
        } else if (base.base() != null) {
            throw invalid(
                    select.table().span(),
                    NameValidator.code(base) + " is itself a view. A view is made from a table.");
        }
        Table existing = step.created(Table.class, name);
        if (existing != null) {
            skim(create, step);
            step.conflict(
                    existing.base() == null ? "Table" : "View",
                    create.name().name(),
                    create.ifNotExists() && existing.base() != null);
            return;
        }
        NameValidator.requireForTable("a view", create.name().name(), step);
        Table seen = base != null ? base : step.catalog.find(Table.class, baseName);
        new ViewValidator(create, seen != null ? seen : sketch(baseName, create), step).define(name, base != null);
    }

    private static void skim(Ddl.CreateView create, DdlContext step) {
        step.options(create.properties().options(), TableOptions.ALL, Depth.FORM);
        ColumnValidator.requireDistinct(create.properties().clusteringOrder(), step);
        requireStandard(create);
    }

    private static void requireStandard(Ddl.CreateView create) {
        Span compact = create.properties().compactStorage();
        if (compact != null) {
            throw invalid(compact, "A view cannot have compact storage.");
        }
    }

    /** Builds a partial base table from the columns that the statement names, for when no file defines the table. */
    private static Table sketch(ObjectName name, Ddl.CreateView create) {
        List<Column> columns = Stream.concat(
                        ColumnValidator.names(create.key()).stream(),
                        create.select().selectors().stream()
                                .flatMap(selector -> ExprWalker.columns(selector.value()).stream()))
                .map(column -> Column.of(column.value(), CqlType.UNKNOWN, Column.Role.REGULAR))
                .toList();
        return Table.of(name, columns, Map.of(), Annotations.NONE, null).partial();
    }

    private void define(ObjectName name, boolean baseExists) {
        boolean selectsAll = create.select().selectors().isEmpty();
        Map<String, Column> selected = selectsAll ? base.columns() : selected();
        Map<String, Column> others = new LinkedHashMap<>(selected);
        List<Column> columns =
                ColumnValidator.key(create.key(), create.properties().clusteringOrder(), others);
        boolean isPartial = base.isPartial()
                || columns.size() < ColumnValidator.names(create.key()).size();
        others.values().forEach(column -> columns.add(column.withRole(Column.Role.REGULAR, false)));
        Map<String, Expr> options = step.options(create.properties().options(), TableOptions.ALL, Depth.ALL);
        Table whole = Table.of(
                        name,
                        columns,
                        options,
                        step.segment.notes(),
                        step.origin(create.name().name()))
                .withSource(new Table.Source(
                        base.name(), selectsAll, create.select().where()));
        Table view = isPartial ? whole.partial() : whole;
        step.lend(view.lent(isPartial));
        requireStandard(create);
        TableOptionConflicts.check(view, create.properties().options(), step);

        if (baseExists
                && !base.isPartial()
                && ColumnValidator.names(create.key()).stream().noneMatch(Name::isTemplated)) {
            checkBase(selected);
            checkKey(selected);
            checkFilter();
        }
        step.put(view);
        if (baseExists) {
            step.put(base.withViews(Stream.concat(base.views().stream(), Stream.of(name.name()))
                    .distinct()
                    .toList()));
        }
    }

    private Map<String, Column> selected() {
        Map<String, Column> selected = new LinkedHashMap<>();
        for (Dml.Selector selector : create.select().selectors()) {
            if (!(selector.value() instanceof Expr.Column plain) || selector.alias() != null) {
                if (!(selector.value() instanceof Expr.Hole)) {
                    step.report(DdlRuleId.INVALID_VIEW.error(
                            selector.value().span(),
                            "A view can select only plain columns, without functions or aliases."));
                }
                continue;
            }
            Column column = base.column(plain.name().value());
            if (column != null) {
                selected.put(column.name(), column);
            } else if (!base.isPartial() && !plain.name().isTemplated()) {
                step.report(UnknownNames.column(plain.name(), base));
            }
        }
        return selected;
    }

    private void checkBase(Map<String, Column> selected) {
        Span span = create.select().table().span();
        if (base.isCounter()) {
            throw invalid(span, NameValidator.code(base) + " is a counter table, which cannot have views.");
        }
        if (base.storage() == Table.Storage.COMPACT && base.clustering().isEmpty()) {
            throw invalid(span, "A compact table without clustering columns cannot have views.");
        }
        if (TableOptionConflicts.hasNoGrace(base)) {
            throw new RefusedException(needsGrace(span, base));
        }
        List<String> statics = selected.values().stream()
                .filter(Column::isStatic)
                .map(Column::name)
                .toList();
        if (!statics.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_VIEW,
                    create.select().selection(),
                    "A view cannot hold static columns, and this one selects " + NameValidator.list(statics) + ".",
                    "List only the other columns.");
        }
    }

    private void checkKey(Map<String, Column> selected) {
        List<Name> key = ColumnValidator.names(create.key());
        NameValidator.requireDistinct(key, "the primary key", step);
        for (Name part : key) {
            Column column = base.column(part.value());
            if (column == null) {
                throw new RefusedException(UnknownNames.column(part, base));
            }
            if (!selected.containsKey(part.value()) && step.has(Feature.VIEW_KEYS_SELECTED)) {
                throw invalid(
                        part.span(), NameValidator.code(part) + " is in the view's key, so the view must select it.");
            }
            ColumnValidator.requireKeyType(column, part, null, step);
        }
        List<String> keyNames = key.stream().map(Name::value).distinct().toList();
        List<String> baseKey = base.primaryKey().stream().map(Column::name).toList();
        List<String> missing =
                baseKey.stream().filter(name -> !keyNames.contains(name)).toList();
        if (!missing.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_VIEW,
                    create.key().span(),
                    "A view's primary key must include every key column of its base table, but this one lacks "
                            + NameValidator.list(missing) + ".",
                    "Add what is missing as the last clustering columns.");
        }
        List<String> added =
                keyNames.stream().filter(name -> !baseKey.contains(name)).toList();
        if (added.size() > 1) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_VIEW,
                    create.key().span(),
                    "A view's primary key may add only one column to its base table's key, but this one adds "
                            + NameValidator.list(added) + ".",
                    "Use a separate table instead, and have the application write to both.");
        }
        ColumnValidator.requireOrder(
                create.properties().clusteringOrder(), create.key(), step.has(Feature.VIEW_KEYS_SELECTED));
    }

    private void checkFilter() {
        List<Relation> relations = create.select().where();
        WhereClause where = WhereClause.ofView(relations, base, step.catalog);
        for (Relation relation : relations) {
            if (relation.subject() instanceof ColumnReference.Token) {
                throw invalid(relation.span(), "A view cannot be filtered by token.");
            }
            for (Name name : relation.subject().columns()) {
                Column column = base.column(name.value());
                if (column == null) {
                    return;
                }
                if (!column.isKey() && relation.operator() != Operator.IS_NOT) {
                    throw invalid(
                            relation.span(),
                            NameValidator.code(name)
                                    + " is not in the base table's key, so a view can only ask that it IS NOT NULL.");
                }
            }
        }
        List<String> open = ColumnValidator.names(create.key()).stream()
                .map(Name::value)
                .distinct()
                .filter(name -> !where.restricts(Objects.requireNonNull(base.column(name))))
                .filter(name -> step.has(Feature.VIEW_KEYS_SELECTED) || !isOnlyPartitionColumn(name))
                .toList();
        if (!open.isEmpty()) {
            String conditions = open.stream()
                    .map(name -> Identifiers.quote(name) + " IS NOT NULL")
                    .collect(Collectors.joining(" AND "));
            SegmentEdit edit = relations.isEmpty()
                    ? SegmentEdit.insert(create.select().table().span().end(), " WHERE " + conditions)
                    : SegmentEdit.insert(
                            relations.get(relations.size() - 1).span().end(), " AND " + conditions);
            throw new RefusedException(DdlRuleId.INVALID_VIEW
                    .error(
                            create.key().span(),
                            "Each column of a view's key must be restricted, and nothing restricts "
                                    + NameValidator.list(open) + ".")
                    .withFix(Fix.safe("Add " + conditions, edit)));
        }
    }

    private boolean isOnlyPartitionColumn(String name) {
        return base.partitionKey().size() == 1
                && base.partitionKey().get(0).name().equals(name);
    }

    public static void alter(Ddl.AlterView alter, DdlContext step) {
        KeyspaceValidator.locate(alter.name(), alter.ifExists(), step);
        Table view = step.require(ObjectKind.VIEW, alter.name(), alter.ifExists());
        if (view != null && view.base() != null) {
            Table altered = TableOptionConflicts.altered(view, alter.options(), step);
            if (TableOptionConflicts.hasNoGrace(altered)
                    && alter.options().stream()
                            .noneMatch(option -> option.name().value().equals(TableOptions.GC_GRACE))) {
                step.report(needsGrace(alter.name().span(), view));
            }
            step.put(altered);
        } else if (view != null && !alter.ifExists()) {
            throw wrongKind(alter.name(), view, "ALTER TABLE");
        } else {
            step.options(alter.options(), TableOptions.ALL, alter.ifExists() ? Depth.FORM : Depth.ALL);
        }
    }

    /** Cassandra rewrites a view's conditions when a column of its base table is renamed. */
    static Table withRenamedConditions(Table view, Map<String, Name> newNames) {
        Table.Source source = view.source();
        if (source == null) {
            return view;
        }
        UnaryOperator<Name> rename = name -> newNames.containsKey(name.value())
                ? Name.of(newNames.get(name.value()).written(), name.span())
                : name;
        List<Relation> where = source.where().stream()
                .map(old -> new Relation(renamed(old.subject(), rename), old.operator(), old.value(), old.span()))
                .toList();
        return view.withSource(new Table.Source(source.base(), source.selectsAll(), where));
    }

    private static ColumnReference renamed(ColumnReference subject, UnaryOperator<Name> rename) {
        if (subject instanceof ColumnReference.Tuple tuple) {
            return new ColumnReference.Tuple(
                    tuple.columns().stream().map(rename).toList(), tuple.span());
        }
        return subject instanceof ColumnReference.Whole whole
                ? new ColumnReference.Whole(rename.apply(whole.column()))
                : subject;
    }

    /** The views that this script has made from the table. */
    public static List<String> of(Table table, DdlContext step) {
        return table.views().stream()
                .filter(name ->
                        step.created(Table.class, new ObjectName(table.name().keyspace(), name)) != null)
                .toList();
    }

    static Finding needsGrace(Span span, Table table) {
        return DdlRuleId.INVALID_VIEW.error(
                span,
                "A view and its base table need `gc_grace_seconds` above 0, which " + NameValidator.code(table)
                        + " would not have: updates on their way to the view expire after that time.");
    }

    public static RefusedException wrongKind(QualifiedName written, Table found, String rightStatement) {
        return DdlContext.refuse(
                DdlRuleId.WRONG_KIND_OF_OBJECT,
                written.span(),
                NameValidator.code(found)
                        + (found.base() == null ? " is a table, not a view." : " is a view, not a table."),
                "Use " + rightStatement + ".");
    }

    private static RefusedException invalid(Span span, String message) {
        return DdlContext.refuse(DdlRuleId.INVALID_VIEW, span, message);
    }
}
