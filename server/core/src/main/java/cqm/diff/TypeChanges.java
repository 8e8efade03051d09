package cqm.diff;

import cqm.diff.schema.UserTypeDependencies;
import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.MigrationStep;
import cqm.print.SchemaPrinter;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Compares the user types of two schemas, and writes the statements that migrate them. A type can only gain fields at
 * its end.
 */
record TypeChanges(WholeSchema before, WholeSchema after) {
    List<MigrationStep> createAndExtend() {
        List<MigrationStep> steps = new ArrayList<>();
        for (UserType type : UserTypeDependencies.inOrder(after)) {
            UserType old = before.find(UserType.class, type.name());
            if (old == null) {
                steps.add(MigrationStep.of(SchemaPrinter.create(type)));
            } else if (obstacle(old, type) == null) {
                extend(old, type, steps);
            }
        }
        return steps;
    }

    private static void extend(UserType old, UserType type, List<MigrationStep> steps) {
        List<String> order = new ArrayList<>(old.fields().keySet());
        type.fields().forEach((field, fieldType) -> {
            if (!old.fields().containsKey(field)) {
                order.add(field);
                steps.add(MigrationStep.of("ALTER TYPE " + type.name().cql("") + " ADD " + Identifiers.quote(field)
                        + " " + fieldType.cql()));
            }
        });
        if (!order.equals(List.copyOf(type.fields().keySet()))) {
            steps.add(new MigrationStep.Advice("The fields of " + type.name().cql("")
                    + " cannot be reordered, and new ones come last." + "\nDeclare them in this order: "
                    + order.stream().map(Identifiers::quote).collect(Collectors.joining(", ")) + "."));
        }
    }

    /** Why the type cannot be altered; null if it only gains fields and is allowed to. */
    private @Nullable String obstacle(UserType old, UserType type) {
        for (Map.Entry<String, CqlType> field : old.fields().entrySet()) {
            CqlType now = type.fields().get(field.getKey());
            if (now == null) {
                return "it loses the field " + Identifiers.code(field.getKey()) + ".";
            }
            if (!now.equals(field.getValue())) {
                return Identifiers.code(field.getKey()) + " changes from "
                        + field.getValue().cql() + " to " + now.cql() + ".";
            }
        }
        boolean movesRows = type.fields().size() > old.fields().size()
                && before.all(Table.class).stream()
                        .flatMap(table -> table.partitionKey().stream())
                        .anyMatch(column -> UserTypeDependencies.holds(column.type(), type.name(), before));
        return movesRows ? "it gains a field, and is in a partition key." : null;
    }

    List<MigrationStep> drop() {
        List<UserType> types = new ArrayList<>(UserTypeDependencies.inOrder(before));
        Collections.reverse(types);
        return types.stream()
                .filter(type -> after.find(UserType.class, type.name()) == null)
                .<MigrationStep>map(
                        type -> MigrationStep.of("DROP TYPE " + type.name().cql("")))
                .toList();
    }

    List<MigrationStep> plans() {
        List<MigrationStep> plans = new ArrayList<>();
        for (UserType type : UserTypeDependencies.inOrder(after)) {
            UserType old = before.find(UserType.class, type.name());
            String obstacle = old == null ? null : obstacle(old, type);
            if (old != null && obstacle != null) {
                plans.add(new RebuildPlans(before, after).type(old, type, obstacle));
            }
        }
        return plans;
    }
}
