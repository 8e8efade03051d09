package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import cqm.verification.agreement.queries.RandomTable.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Generates random inserts, updates, deletes and batches. */
record RandomWrites(RandomChoices dice, RandomTerms terms, RandomTable table) {
    /** {@code other} is a second table for batches. */
    String next(RandomTable other) {
        if (dice.chance(85)) {
            boolean conditional = dice.chance(table.counts() ? 4 : 30);
            terms.mayFailLate = !conditional;
            return single(conditional);
        }
        boolean conditional = dice.chance(35);
        terms.mayFailLate = !conditional;
        String kind = dice.chance(85)
                ? table.counts() ? "COUNTER " : dice.pick("", "UNLOGGED ")
                : dice.any("|UNLOGGED |COUNTER ");
        // Whether two computed keys are one partition shows only on execution, so a conditional batch has plain ones.
        List<String> partition = conditional ? plainPartition() : List.of();
        StringBuilder batch = new StringBuilder("BEGIN " + kind + "BATCH" + (dice.chance(12) ? using() : ""));
        for (int i = dice.between(1, 3); i > 0; i--) {
            RandomWrites writes = dice.chance(conditional ? 5 : 25) ? new RandomWrites(dice, terms, other) : this;
            batch.append(' ')
                    .append(
                            conditional
                                    ? writes.inPartition(writes.equals(this) ? partition : writes.plainPartition())
                                    : writes.single(false))
                    .append(';');
        }
        return batch + " APPLY BATCH";
    }

    private List<String> plainPartition() {
        return table.partition().stream().map(this::plainly).toList();
    }

    private String plainly(Field field) {
        return field.name() + " = " + (field.type().parts().isEmpty() ? terms.literal(field.type()) : "?");
    }

    private String inPartition(List<String> partition) {
        List<String> key = new ArrayList<>(dice.chance(90) ? partition : plainPartition());
        table.clustering().stream().filter(field -> dice.chance(92)).forEach(field -> key.add(plainly(field)));
        return dice.pick("DELETE FROM " + table.name(), "UPDATE " + table.name() + " SET " + assignment()) + " WHERE "
                + String.join(" AND ", key) + dice.pick("", " IF EXISTS", " IF " + isAbsent());
    }

    private String single(boolean conditional) {
        return switch (dice.between(table.counts() && dice.chance(85) ? 3 : 0, 9)) {
            case 0, 1 -> insert() + (conditional ? " IF NOT EXISTS" : "") + (dice.chance(20) ? using() : "");
            case 2 -> insertJson() + (conditional ? " IF NOT EXISTS" : "");
            case 3, 4, 5, 6 ->
                "UPDATE " + table.name() + (dice.chance(conditional ? 4 : 15) ? using() : "") + " SET "
                        + dice.several(1, dice.chance(30) ? 3 : 1, this::assignment) + where(dice.chance(85))
                        + (conditional ? conditions() : "");
            default ->
                "DELETE " + (dice.chance(50) ? dice.several(1, 2, () -> part(changed(), 40)) + " " : "") + "FROM "
                        + table.name() + dice.maybe(8, " USING TIMESTAMP 5") + where(dice.chance(55))
                        + (conditional ? conditions() : "");
        };
    }

    private String using() {
        String ttl = "TTL " + (dice.chance(80) || !terms.mayFailLate ? "60" : dice.any("0|-1|?|630720001|2147483648"));
        return " USING "
                + dice.pick(ttl, "TIMESTAMP 5", ttl + " AND TIMESTAMP " + dice.any("5|-5|?|9223372036854775808"));
    }

    private List<Field> inserted() {
        return table.all().stream()
                .filter(field -> dice.chance(table.others().contains(field) ? 40 : 96))
                .toList();
    }

    private String insert() {
        List<Field> fields = new ArrayList<>(inserted());
        if (dice.chance(10)) {
            fields.removeIf(field -> !field.isStatic() && !table.partition().contains(field));
        }
        if (fields.isEmpty() || dice.chance(2)) {
            fields.add(dice.pick(table.all()));
        }
        return "INSERT INTO " + table.name() + " (" + RandomTable.names(fields) + ") VALUES ("
                + fields.stream().map(field -> terms.of(field.type())).collect(Collectors.joining(", "))
                + dice.maybe(2, ", 1") + ")";
    }

    private String insertJson() {
        String members = inserted().stream()
                .map(field -> '"' + field.name().replace("\"", "\\\"") + "\": " + terms.json(field.type()))
                .collect(Collectors.joining(", "));
        return "INSERT INTO " + table.name() + " JSON '{" + members + dice.maybe(2, ", \"missing\": 1")
                + dice.maybe(98, "}") + "'" + dice.maybe(20, dice.pick(" DEFAULT UNSET", " DEFAULT NULL"));
    }

    private Field changed() {
        return dice.pick(dice.chance(97) ? table.others() : table.all());
    }

    private String assignment() {
        Field field = changed();
        RandomType type = field.type();
        String name = field.name();
        if (dice.chance(type.is("counter") ? 92 : type.isCollection() && !type.frozen() ? 45 : 5)) {
            String sign = dice.pick("+", "-");
            String value = terms.of(
                    type.is("map") && sign.equals("-") && dice.chance(90)
                            ? new RandomType("set", List.of(type.first()), false)
                            : type);
            return dice.chance(type.is("list") ? 30 : 4)
                    ? name + " = " + terms.plain(type, 0) + " + " + name
                    : name + dice.pick(" = " + name + " " + sign + " ", " " + sign + "= ") + value;
        }
        String target = part(field, 50);
        return target + " = " + terms.of(typeOf(target, field));
    }

    /** The column or, with the given percent chance, an element or field of it. */
    private String part(Field field, int chance) {
        RandomType type = field.type();
        if (!dice.chance(type.isCollection() || type.is("place") ? chance : 2)) {
            return field.name();
        }
        if (type.isCollection()) {
            return field.name() + "[" + (type.is("list") ? dice.any("0|0|1|-1|'a'") : terms.of(type.first())) + "]";
        }
        return field.name()
                + (type.is("place") || dice.chance(50) ? dice.pick(".city", ".city", ".city", ".town") : "[0]");
    }

    private static RandomType typeOf(String target, Field field) {
        RandomType type = field.type();
        return target.equals(field.name()) || type.parts().isEmpty()
                ? type
                : type.is("place") ? type.first() : type.last();
    }

    private String where(boolean wholeRow) {
        RandomWhereClauses filters = new RandomWhereClauses(dice, terms, table);
        int pinned = wholeRow
                ? table.clustering().size()
                : dice.between(0, table.clustering().size());
        List<String> conditions = filters.byKey(3, pinned);
        conditions.addAll(dice.chance(40) ? filters.range(pinned) : List.of());
        if (conditions.isEmpty() || dice.chance(3)) {
            conditions.add(dice.chance(15) ? filters.token() : filters.stray());
        }
        return filters.clause(conditions);
    }

    private String conditions() {
        return dice.chance(30)
                ? " IF EXISTS"
                : " IF " + (dice.chance(80) ? condition() : isAbsent() + " AND " + isAbsent());
    }

    /** A condition that cannot raise an error. Which of several conditions Cassandra evaluates depends on the row. */
    private String isAbsent() {
        return changed().name() + " = null";
    }

    private String condition() {
        Field field = changed();
        String target = part(field, 40);
        RandomType type = typeOf(target, field);
        if (target.equals(field.name()) && dice.chance(type.isCollection() ? 30 : 2)) {
            return target
                    + dice.pick(" CONTAINS ", " CONTAINS ", " CONTAINS KEY ")
                    + terms.of(type.parts().isEmpty() ? type : type.last());
        }
        return target
                + (dice.chance(15)
                        ? " IN (" + dice.several(0, 2, () -> terms.of(type)) + ")"
                        : " " + dice.any("=|=|!=|<|>=") + " " + (dice.chance(10) ? "null" : terms.of(type)));
    }
}
