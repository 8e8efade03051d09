package cqm.semantics.ddl;

import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.schema.TypeResolver;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.ddl.common.TypeValidator;
import cqm.semantics.ddl.common.UnknownTypes;
import cqm.semantics.ddl.routines.FunctionValidator;
import cqm.semantics.dialect.Feature;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks and applies {@code CREATE TYPE} and {@code ALTER TYPE}. */
final class UserTypeValidator {
    private UserTypeValidator() {}

    static void create(Ddl.CreateType create, DdlContext step) {
        ObjectName name = KeyspaceValidator.locate(create.name(), false, step);
        step.attempt(() -> UnknownTypes.requireFree(create.name().name()));
        if (step.created(UserType.class, name) != null) {
            create.fields().forEach(field -> step.skim(field.type()));
            step.conflict("Type", create.name().name(), create.ifNotExists());
            return;
        }
        List<Name> names =
                create.fields().stream().map(Ddl.ColumnDefinition::name).toList();
        NameValidator.requireDistinct(names, "this type", step);
        Map<String, CqlType> fields = new LinkedHashMap<>();
        create.fields().forEach(field -> fields.putIfAbsent(field.name().value(), fieldType(field.type(), name, step)));
        boolean isPartial = step.isBroken() || names.stream().anyMatch(Name::isTemplated);
        Origin origin = step.origin(create.name().name());
        step.lend(new UserType(name, fields, true, isPartial, origin));
        step.put(new UserType(name, fields, false, isPartial, origin));
    }

    private static CqlType fieldType(TypeRef written, ObjectName owner, DdlContext step) {
        CqlType type = step.type(written, owner.keyspace());
        requireFieldKind(type, written, step);
        return type;
    }

    private static void requireFieldKind(CqlType type, TypeRef written, DdlContext step) {
        if (type == NativeType.COUNTER) {
            step.report(DdlRuleId.INVALID_TYPE.error(written.span(), "A user type cannot hold counters."));
        } else if (type instanceof CqlType.User user && user.isMultiCell()) {
            step.report(TypeValidator.notFrozen(written, "A user type inside another must be frozen."));
        }
    }

    static void alter(Ddl.AlterType alter, DdlContext step) {
        KeyspaceValidator.locate(alter.name(), alter.ifExists(), step);
        UnknownTypes.requireFree(alter.name().name());
        UserType type = step.require(ObjectKind.TYPE, alter.name(), alter.ifExists());
        Alteration alteration = alter.alteration();
        if (alteration instanceof Alteration.Retype retype && (type != null || !alter.ifExists())) {
            throw DdlContext.refuse(
                    DdlRuleId.ALTERATION_UNSUPPORTED,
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

    private static Map<String, CqlType> add(
            UserType type, Ddl.ColumnDefinition field, boolean ifNotExists, DdlContext step) {
        if (type.fields().containsKey(field.name().value())) {
            step.skim(field.type());
            requireFieldKind(TypeResolver.of(field.type(), type.name().keyspace()), field.type(), step);
            if (!ifNotExists && step.isOwn(type)) {
                throw taken(type, field.name());
            }
            return type.fields();
        }
        CqlType added = fieldType(field.type(), type.name(), step);
        TypeContents contents = new TypeContents(step.catalog);
        if (contents.uses(added, type)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_TYPE, field.type().span(), NameValidator.code(type) + " cannot hold itself.");
        }
        List<String> keyed = step.own(Table.class, type.name().keyspace())
                .filter(table -> table.partitionKey().stream().anyMatch(column -> contents.uses(column.type(), type)))
                .map(table -> table.name().name())
                .toList();
        if (!keyed.isEmpty() && step.has(Feature.FIXED_PARTITION_KEY_TYPES)) {
            throw DdlContext.refuse(
                    DdlRuleId.STILL_IN_USE,
                    field.name().span(),
                    NameValidator.code(type) + " cannot be given a new field: it is in the partition key of "
                            + NameValidator.list(keyed) + ", whose rows would move.");
        }
        Map<String, CqlType> fields = new LinkedHashMap<>(type.fields());
        fields.put(field.name().value(), added);
        return fields;
    }

    private static Map<String, CqlType> rename(
            UserType type, Alteration.Rename rename, QualifiedName written, DdlContext step) {
        TypeContents contents = new TypeContents(step.catalog);
        List<String> aggregates = FunctionValidator.matching(type.name().keyspace(), step, overload -> {
            UserFunctions.Aggregation aggregation = overload.aggregation();
            return aggregation != null && aggregation.hasInitialState() && contents.uses(aggregation.stateType(), type);
        });
        if (!aggregates.isEmpty()) {
            throw DdlContext.refuse(
                    DdlRuleId.STILL_IN_USE,
                    written.span(),
                    "The fields of " + NameValidator.code(type) + " cannot be renamed while the INITCOND of "
                            + NameValidator.list(aggregates) + " uses them.");
        }
        Map<String, Name> newNames = new HashMap<>();
        for (Alteration.Rename.Pair pair : rename.pairs()) {
            newNames.put(pair.from().value(), pair.to());
            if (!type.fields().containsKey(pair.from().value())
                    && !rename.ifExists()
                    && step.isOwn(type)
                    && !type.isPartial()
                    && !pair.from().isTemplated()) {
                throw new RefusedException(TypeRuleId.UNKNOWN_FIELD
                        .error(
                                pair.from().span(),
                                NameValidator.code(type) + " has no field " + NameValidator.code(pair.from()) + ".")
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

    private static RefusedException taken(UserType type, Name field) {
        return DdlContext.refuse(
                DdlRuleId.ALREADY_EXISTS,
                field.span(),
                NameValidator.code(type) + " already has a field " + NameValidator.code(field) + ".");
    }
}
