package cqm.semantics.ddl;

import cqm.finding.CommonRuleId;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.IndexName;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.UserFunctions;
import cqm.schema.UserFunctions.Overload;
import cqm.schema.UserType;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.ddl.common.UnknownTypes;
import cqm.semantics.ddl.routines.AggregateValidator;
import cqm.semantics.ddl.routines.FunctionValidator;
import cqm.semantics.ddl.tables.MaskValidator;
import cqm.semantics.ddl.tables.ViewValidator;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks and applies {@code DROP} statements. An object cannot be dropped while another depends on it. */
final class DropValidator {
    private final Ddl.Drop drop;
    private final ObjectName name;
    private final DdlContext step;

    private DropValidator(Ddl.Drop drop, DdlContext step) {
        this.drop = drop;
        this.name = KeyspaceValidator.locate(drop.name(), drop.ifExists(), step);
        this.step = step;
    }

    static void apply(Ddl.Drop drop, DdlContext step) {
        switch (drop.kind()) {
            case KEYSPACE -> KeyspaceValidator.drop(drop.name().name(), drop.ifExists(), step);
            case TABLE -> new DropValidator(drop, step).table();
            case VIEW -> new DropValidator(drop, step).view();
            case TYPE -> new DropValidator(drop, step).type();
            case INDEX -> new DropValidator(drop, step).index();
            case FUNCTION, AGGREGATE -> new DropValidator(drop, step).routine();
        }
    }

    /** Removes the object and returns it. Even an object that no file defines is recorded as dropped. */
    private <T extends SchemaObject> @Nullable T remove(ObjectKind<T> kind) {
        T found = step.require(kind, drop.name(), drop.ifExists());
        step.remove(kind.type(), found == null ? name : found.name());
        return found;
    }

    private void table() {
        Table table = remove(ObjectKind.TABLE);
        if (table == null) {
            return;
        }
        if (table.base() != null) {
            throw ViewValidator.wrongKind(drop.name(), table, "DROP MATERIALIZED VIEW");
        }
        requireUnused(ViewValidator.of(table, step));
        table.indexes()
                .forEach(index ->
                        step.remove(IndexName.class, new ObjectName(table.name().keyspace(), index.name())));
    }

    private void view() {
        Table found = step.find(Table.class, name);
        if (found != null && found.base() == null) {
            if (!drop.ifExists()) {
                throw ViewValidator.wrongKind(drop.name(), found, "DROP TABLE");
            }
            return;
        }
        Table view = remove(ObjectKind.VIEW);
        ObjectName baseName = view == null ? null : view.base();
        Table base = baseName == null ? null : step.find(Table.class, baseName);
        if (base != null) {
            step.put(base.withViews(base.views().stream()
                    .filter(other -> !other.equals(name.name()))
                    .toList()));
        }
    }

    private void index() {
        IndexName known = step.find(IndexName.class, name);
        // An index that another file creates without a name can be found only by searching the tables.
        Table table = known != null
                ? step.find(Table.class, known.table())
                : step.catalog.all(Table.class).stream()
                        .filter(other -> other.name().mayBeIn(name.keyspace())
                                && other.indexes().stream()
                                        .anyMatch(index -> index.name().equals(name.name())))
                        .findFirst()
                        .orElse(null);
        if (known != null || table == null) {
            remove(ObjectKind.INDEX);
        }
        if (table != null) {
            step.put(table.withIndexes(table.indexes().stream()
                    .filter(other -> !other.name().equals(name.name()))
                    .toList()));
        }
    }

    private void type() {
        UnknownTypes.requireFree(drop.name().name());
        UserType type = remove(ObjectKind.TYPE);
        if (type == null) {
            return;
        }
        String keyspace = type.name().keyspace();
        TypeContents contents = new TypeContents(step.catalog);
        Predicate<CqlType> uses = other -> contents.uses(other, type);
        List<String> users = new ArrayList<>(tablesWith(keyspace, column -> uses.test(column.type())));
        step.own(UserType.class, keyspace)
                .filter(other -> other.fields().values().stream().anyMatch(uses))
                .forEach(other -> users.add(other.name().name()));
        users.addAll(FunctionValidator.matching(
                keyspace,
                step,
                overload -> uses.test(overload.returns())
                        || overload.parameters().stream().anyMatch(uses)));
        requireUnused(users);
    }

    private void routine() {
        List<TypeRef> signature = drop.signature();
        List<CqlType> parameters = signature == null || KeyspaceValidator.isDropped(name.keyspace(), step)
                ? null
                : FunctionValidator.types(signature, name, step);
        UserFunctions named = step.require(ObjectKind.FUNCTION, drop.name(), drop.ifExists());
        if (named == null) {
            return;
        }
        List<Overload> present = named.overloads().stream()
                .filter(overload -> named.isLent() || !overload.isLent())
                .toList();
        if (parameters == null && present.size() > 1) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_FUNCTION,
                    drop.name().span(),
                    NameValidator.code(named) + " has " + present.size()
                            + " overloads, so the statement must give the types of one.",
                    "Write "
                            + Prose.or(present.stream()
                                    .map(overload -> FunctionValidator.signature(name.name(), overload.parameters()))
                                    .toList())
                            + ".");
        }
        boolean isAggregate = drop.kind() == Ddl.Drop.Kind.AGGREGATE;
        Overload gone = present.stream()
                .filter(overload -> overload.isAggregate() == isAggregate
                        && (parameters == null || TypeContents.same(overload.parameters(), parameters)))
                .findFirst()
                .orElse(null);
        if (gone == null) {
            if (!drop.ifExists()) {
                throw DdlContext.refuse(
                        CommonRuleId.UNKNOWN_FUNCTION,
                        drop.name().span(),
                        "There is no " + (isAggregate ? "aggregate " : "function ")
                                + (parameters == null
                                        ? NameValidator.code(named)
                                        : FunctionValidator.signature(name.name(), parameters))
                                + ".");
            }
            return;
        }
        String keyspace = named.name().keyspace();
        List<String> users = new ArrayList<>(FunctionValidator.matching(
                keyspace, step, other -> AggregateValidator.calls(other, name.name(), gone)));
        users.addAll(tablesWith(keyspace, column -> MaskValidator.calls(column, named)));
        requireUnused(users);
        List<Overload> left = named.overloads().stream()
                .filter(overload -> !overload.equals(gone))
                .toList();
        if (left.isEmpty()) {
            step.remove(UserFunctions.class, named.name());
        } else {
            step.put(new UserFunctions(named.name(), left, named.origin()));
        }
    }

    private List<String> tablesWith(String keyspace, Predicate<Column> test) {
        return step.own(Table.class, keyspace)
                .filter(table -> table.columns().values().stream().anyMatch(test))
                .map(table -> table.name().name())
                .toList();
    }

    private void requireUnused(List<String> users) {
        if (!users.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.STILL_IN_USE,
                    drop.name().span(),
                    Identifiers.code(name.name()) + " cannot be dropped: " + NameValidator.list(users)
                            + (users.size() == 1 ? " depends" : " depend") + " on it.",
                    "Drop or change " + (users.size() == 1 ? "that" : "those") + " first.");
        }
    }
}
