package cqm.semantics.ddl;

import cqm.finding.CommonRule;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Functions;
import cqm.schema.Functions.Overload;
import cqm.schema.IndexName;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.UserType;
import cqm.syntax.Ddl;
import cqm.syntax.Identifiers;
import cqm.syntax.TypeRef;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks and applies {@code DROP} statements. An object cannot be dropped while another depends on it. */
final class Drops {
    private final Ddl.Drop drop;
    private final ObjectName name;
    private final Step step;

    private Drops(Ddl.Drop drop, Step step) {
        this.drop = drop;
        this.name = Keyspaces.locate(drop.name(), drop.ifExists(), step);
        this.step = step;
    }

    static void apply(Ddl.Drop drop, Step step) {
        switch (drop.kind()) {
            case KEYSPACE -> Keyspaces.drop(drop.name().name(), drop.ifExists(), step);
            case TABLE -> new Drops(drop, step).table();
            case VIEW -> new Drops(drop, step).view();
            case TYPE -> new Drops(drop, step).type();
            case INDEX -> new Drops(drop, step).index();
            case FUNCTION, AGGREGATE -> new Drops(drop, step).routine();
        }
    }

    /** Removes the object and returns it. Even an object that no file defines is recorded as dropped. */
    private <T extends SchemaObject> @Nullable T remove(Kind<T> kind) {
        T found = step.require(kind, drop.name(), drop.ifExists());
        step.remove(kind.type(), found == null ? name : found.name());
        return found;
    }

    private void table() {
        Table table = remove(Kind.TABLE);
        if (table == null) {
            return;
        }
        if (table.base() != null) {
            throw Views.wrongKind(drop.name(), table, "DROP MATERIALIZED VIEW");
        }
        requireUnused(Views.of(table, step));
        table.indexes()
                .forEach(index ->
                        step.remove(IndexName.class, new ObjectName(table.name().keyspace(), index.name())));
    }

    private void view() {
        Table found = step.find(Table.class, name);
        if (found != null && found.base() == null) {
            if (!drop.ifExists()) {
                throw Views.wrongKind(drop.name(), found, "DROP TABLE");
            }
            return;
        }
        Table view = remove(Kind.VIEW);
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
            remove(Kind.INDEX);
        }
        if (table != null) {
            step.put(table.withIndexes(table.indexes().stream()
                    .filter(other -> !other.name().equals(name.name()))
                    .toList()));
        }
    }

    private void type() {
        TypeNames.requireFree(drop.name().name());
        UserType type = remove(Kind.TYPE);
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
        users.addAll(Routines.matching(
                keyspace,
                step,
                overload -> uses.test(overload.returns())
                        || overload.parameters().stream().anyMatch(uses)));
        requireUnused(users);
    }

    private void routine() {
        List<TypeRef> signature = drop.signature();
        List<CqlType> parameters = signature == null || Keyspaces.isDropped(name.keyspace(), step)
                ? null
                : Routines.types(signature, name, step);
        Functions named = step.require(Kind.FUNCTION, drop.name(), drop.ifExists());
        if (named == null) {
            return;
        }
        List<Overload> present = named.overloads().stream()
                .filter(overload -> named.isLent() || !overload.isLent())
                .toList();
        if (parameters == null && present.size() > 1) {
            throw Step.refuse(
                    DdlRule.INVALID_FUNCTION,
                    drop.name().span(),
                    Names.code(named) + " has " + present.size()
                            + " overloads, so the statement must give the types of one.",
                    "Write "
                            + Prose.or(present.stream()
                                    .map(overload -> Routines.signature(name.name(), overload.parameters()))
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
                throw Step.refuse(
                        CommonRule.UNKNOWN_FUNCTION,
                        drop.name().span(),
                        "There is no " + (isAggregate ? "aggregate " : "function ")
                                + (parameters == null ? Names.code(named) : Routines.signature(name.name(), parameters))
                                + ".");
            }
            return;
        }
        String keyspace = named.name().keyspace();
        List<String> users =
                new ArrayList<>(Routines.matching(keyspace, step, other -> Aggregates.calls(other, name.name(), gone)));
        users.addAll(tablesWith(keyspace, column -> Masks.calls(column, named)));
        requireUnused(users);
        List<Overload> left = named.overloads().stream()
                .filter(overload -> !overload.equals(gone))
                .toList();
        if (left.isEmpty()) {
            step.remove(Functions.class, named.name());
        } else {
            step.put(new Functions(named.name(), left, named.origin()));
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
            throw Step.refuse(
                    DdlRule.STILL_IN_USE,
                    drop.name().span(),
                    Identifiers.code(name.name()) + " cannot be dropped: " + Names.list(users)
                            + (users.size() == 1 ? " depends" : " depend") + " on it.",
                    "Drop or change " + (users.size() == 1 ? "that" : "those") + " first.");
        }
    }
}
