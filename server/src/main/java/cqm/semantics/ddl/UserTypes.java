package cqm.semantics.ddl;

import cqm.finding.Refused;
import cqm.schema.CqlType;
import cqm.schema.Functions;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.UserType;
import cqm.schema.WrittenTypes;
import cqm.semantics.target.Feature;
import cqm.semantics.types.TypeRule;
import cqm.syntax.Alteration;
import cqm.syntax.Ddl;
import cqm.syntax.Name;
import cqm.syntax.Origin;
import cqm.syntax.QualifiedName;
import cqm.syntax.TypeRef;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks and applies {@code CREATE TYPE} and {@code ALTER TYPE}. */
final class UserTypes {
    private UserTypes() {}

    static void create(Ddl.CreateType create, Step step) {
        ObjectName name = Keyspaces.locate(create.name(), false, step);
        step.attempt(() -> TypeNames.requireFree(create.name().name()));
        if (step.created(UserType.class, name) != null) {
            create.fields().forEach(field -> step.skim(field.type()));
            step.conflict("Type", create.name().name(), create.ifNotExists());
            return;
        }
        List<Name> names =
                create.fields().stream().map(Ddl.ColumnDefinition::name).toList();
        Names.requireDistinct(names, "this type", step);
        Map<String, CqlType> fields = new LinkedHashMap<>();
        create.fields().forEach(field -> fields.putIfAbsent(field.name().value(), fieldType(field.type(), name, step)));
        boolean isPartial = step.isBroken() || names.stream().anyMatch(Name::isTemplated);
        Origin origin = step.origin(create.name().name());
        step.lend(new UserType(name, fields, true, isPartial, origin));
        step.put(new UserType(name, fields, false, isPartial, origin));
    }

    private static CqlType fieldType(TypeRef written, ObjectName owner, Step step) {
        CqlType type = step.type(written, owner.keyspace());
        requireFieldKind(type, written, step);
        return type;
    }

    private static void requireFieldKind(CqlType type, TypeRef written, Step step) {
        if (type == NativeType.COUNTER) {
            step.report(DdlRule.INVALID_TYPE.error(written.span(), "A user type cannot hold counters."));
        } else if (type instanceof CqlType.User user && user.isMultiCell()) {
            step.report(TypeCheck.notFrozen(written, "A user type inside another must be frozen."));
        }
    }

    static void alter(Ddl.AlterType alter, Step step) {
        Keyspaces.locate(alter.name(), alter.ifExists(), step);
        TypeNames.requireFree(alter.name().name());
        UserType type = step.require(Kind.TYPE, alter.name(), alter.ifExists());
        Alteration alteration = alter.alteration();
        if (alteration instanceof Alteration.Retype retype && (type != null || !alter.ifExists())) {
            throw Step.refuse(
                    DdlRule.ALTERATION_UNSUPPORTED,
                    retype.type().span(),
                    "A field's type cannot be changed.",
                    "Add a field of the new type under another name.");
        }
        if (type == null) {
            if (alteration instanceof Alteration.Add add) {
                add.columns().forEach(field -> step.skim(field.type()));
            }
            return;
        }
        Map<String, CqlType> fields = alteration instanceof Alteration.Add add
                ? add(type, add.columns().get(0), add.ifNotExists(), step)
                : rename(type, (Alteration.Rename) alteration, alter.name(), step);
        step.put(new UserType(type.name(), fields, type.isLent(), type.isPartial(), type.origin()));
    }

    private static Map<String, CqlType> add(UserType type, Ddl.ColumnDefinition field, boolean ifNotExists, Step step) {
        if (type.fields().containsKey(field.name().value())) {
            step.skim(field.type());
            requireFieldKind(WrittenTypes.of(field.type(), type.name().keyspace()), field.type(), step);
            if (!ifNotExists && step.isOwn(type)) {
                throw taken(type, field.name());
            }
            return type.fields();
        }
        CqlType added = fieldType(field.type(), type.name(), step);
        TypeContents contents = new TypeContents(step.catalog);
        if (contents.uses(added, type)) {
            throw Step.refuse(DdlRule.INVALID_TYPE, field.type().span(), Names.code(type) + " cannot hold itself.");
        }
        List<String> keyed = step.own(Table.class, type.name().keyspace())
                .filter(table -> table.partitionKey().stream().anyMatch(column -> contents.uses(column.type(), type)))
                .map(table -> table.name().name())
                .toList();
        if (!keyed.isEmpty() && step.has(Feature.FIXED_PARTITION_KEY_TYPES)) {
            throw Step.refuse(
                    DdlRule.STILL_IN_USE,
                    field.name().span(),
                    Names.code(type) + " cannot be given a new field: it is in the partition key of "
                            + Names.list(keyed) + ", whose rows would move.");
        }
        Map<String, CqlType> fields = new LinkedHashMap<>(type.fields());
        fields.put(field.name().value(), added);
        return fields;
    }

    private static Map<String, CqlType> rename(
            UserType type, Alteration.Rename rename, QualifiedName written, Step step) {
        TypeContents contents = new TypeContents(step.catalog);
        List<String> aggregates = Routines.matching(type.name().keyspace(), step, overload -> {
            Functions.Aggregation aggregation = overload.aggregation();
            return aggregation != null && aggregation.hasInitialState() && contents.uses(aggregation.stateType(), type);
        });
        if (!aggregates.isEmpty()) {
            throw Step.refuse(
                    DdlRule.STILL_IN_USE,
                    written.span(),
                    "The fields of " + Names.code(type) + " cannot be renamed while the INITCOND of "
                            + Names.list(aggregates) + " uses them.");
        }
        Map<String, Name> newNames = new HashMap<>();
        for (Alteration.Rename.Pair pair : rename.pairs()) {
            newNames.put(pair.from().value(), pair.to());
            if (!type.fields().containsKey(pair.from().value())
                    && !rename.ifExists()
                    && step.isOwn(type)
                    && !type.isPartial()
                    && !pair.from().isTemplated()) {
                throw new Refused(TypeRule.UNKNOWN_FIELD
                        .error(pair.from().span(), Names.code(type) + " has no field " + Names.code(pair.from()) + ".")
                        .suggesting(pair.from(), type.fields().keySet()));
            }
        }
        Map<String, CqlType> fields = new LinkedHashMap<>();
        type.fields().forEach((old, fieldType) -> {
            Name renamed = newNames.get(old);
            String name = renamed == null ? old : renamed.value();
            if (fields.put(name, fieldType) != null) {
                throw taken(
                        type,
                        newNames.values().stream()
                                .filter(to -> to.value().equals(name))
                                .findFirst()
                                .orElseThrow());
            }
        });
        return fields;
    }

    private static Refused taken(UserType type, Name field) {
        return Step.refuse(
                DdlRule.ALREADY_EXISTS,
                field.span(),
                Names.code(type) + " already has a field " + Names.code(field) + ".");
    }
}
