package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import cqm.verification.agreement.queries.RandomTable.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Generates random {@code WHERE} clauses. */
record RandomWhereClauses(RandomChoices dice, RandomTerms terms, RandomTable table) {
    /** Mostly the whole partition key and a prefix of the clustering columns; {@code loose} is the chance of less. */
    List<String> byKey(int loose, int clusteringColumns) {
        List<String> conditions = new ArrayList<>();
        for (Field field : table.partition()) {
            if (!dice.chance(loose / 2)) {
                conditions.add(dice.chance(loose / 2) ? any(field) : pin(field));
            }
        }
        List<Field> clustering = table.clustering().subList(0, clusteringColumns);
        int singles = dice.chance(15) ? dice.between(0, clusteringColumns) : clusteringColumns;
        for (Field field : clustering.subList(0, singles)) {
            if (!dice.chance(loose / 2)) {
                conditions.add(dice.chance(loose) ? any(field) : pin(field));
            }
        }
        if (singles < clusteringColumns) {
            conditions.add(tuple(clustering.subList(singles, clusteringColumns)));
        }
        return conditions;
    }

    /** A range on the clustering column at this position, if there is one. */
    List<String> range(int position) {
        List<String> conditions = new ArrayList<>();
        List<Field> rest =
                table.clustering().subList(position, table.clustering().size());
        // Whether a range of computed or composite values is empty shows only on execution, so those get one end.
        boolean closed = dice.chance(50)
                && rest.stream().allMatch(field -> field.type().parts().isEmpty());
        Function<RandomType, String> value = closed ? terms::literal : terms::of;
        List<String> ends = closed ? List.of(">|>=", "<|<=") : List.of(">|>=|<|<=");
        for (String operators : rest.isEmpty() ? List.<String>of() : ends) {
            List<Field> fields = rest.subList(0, dice.between(1, rest.size()));
            conditions.add(
                    dice.chance(25)
                            ? "(" + RandomTable.names(fields) + ") " + dice.any(operators) + " " + row(fields, value)
                            : rest.get(0).name() + " " + dice.any(operators) + " "
                                    + value.apply(rest.get(0).type()));
        }
        return conditions;
    }

    String stray() {
        return switch (dice.between(0, 19)) {
            case 0, 1 ->
                tuple(dice.shuffled(table.key())
                        .subList(0, dice.between(1, table.key().size())));
            case 2 ->
                table.clustering().isEmpty()
                        ? any(dice.pick(table.key()))
                        : tuple(table.clustering()
                                .subList(
                                        dice.between(0, table.clustering().size() - 1),
                                        table.clustering().size()));
            case 3, 4, 5, 6 -> any(dice.pick(table.all()));
            default -> any(dice.pick(table.others()));
        };
    }

    String token() {
        List<Field> fields = dice.chance(92)
                ? table.partition()
                : dice.shuffled(table.all()).subList(0, table.partition().size());
        String value = dice.chance(60) ? terms.of(RandomType.of("bigint")) : "token" + row(table.partition());
        return "token(" + RandomTable.names(fields) + ") " + dice.any(">|>=|<|<=|=") + " " + value;
    }

    private String pin(Field field) {
        return field.name() + (dice.chance(85) ? " = " + terms.of(field.type()) : in(() -> terms.of(field.type())));
    }

    private String in(Supplier<String> value) {
        return dice.chance(8) ? " IN ?" : " IN (" + dice.several(dice.chance(8) ? 0 : 1, 3, value) + ")";
    }

    private String tuple(List<Field> fields) {
        return "(" + RandomTable.names(fields) + ")"
                + (dice.chance(35) ? in(() -> row(fields)) : " " + dice.any("=|=|=|>|<=") + " " + row(fields));
    }

    private String row(List<Field> fields) {
        return row(fields, terms::of);
    }

    private String row(List<Field> fields, Function<RandomType, String> value) {
        return fields.stream()
                .map(field -> value.apply(field.type()))
                .collect(Collectors.joining(", ", "(", dice.maybe(2, ", 1") + ")"));
    }

    /** Any condition on the column, mostly one that suits its type. */
    String any(Field field) {
        RandomType type = field.type();
        String name = field.name();
        if (type.isCollection() && dice.chance(type.frozen() ? 50 : 92)) {
            return switch (dice.between(0, type.is("map") || dice.chance(8) ? 2 : 0)) {
                case 0 -> name + " CONTAINS " + terms.of(type.last());
                case 1 -> name + " CONTAINS KEY " + terms.of(type.first());
                default ->
                    name + "[" + terms.of(type.first()) + "] " + (dice.chance(92) ? "=" : ">") + " "
                            + terms.of(type.last());
            };
        }
        if (dice.chance(type.is("text", "ascii") ? 20 : 1)) {
            return name + " LIKE " + dice.any("'a%'|'a%'|'%a'|'%a%'|'a'|'%'|''|?");
        }
        if (dice.chance(3)) {
            return name + dice.pick(" IS NOT NULL", " != " + terms.of(type), " CONTAINS 1");
        }
        return dice.chance(60) ? pin(field) : name + " " + dice.any(">|>=|<|<=") + " " + terms.of(type);
    }

    String clause(List<String> conditions) {
        return conditions.isEmpty()
                ? ""
                : " WHERE " + String.join(" AND ", dice.chance(40) ? dice.shuffled(conditions) : conditions);
    }
}
