package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A generated table, with its indexes and perhaps a view. */
record RandomTable(String name, List<Field> partition, List<Field> clustering, List<Field> others, boolean compact) {
    record Field(String name, RandomType type, boolean isStatic) {}

    private static final String SASI = "org.apache.cassandra.index.sasi.";

    static RandomTable any(RandomChoices dice, String name) {
        boolean counts = dice.chance(8);
        List<Field> partition = fields("p", dice.pick(List.of(1, 1, 1, 2, 2, 3)), () -> keyType(dice));
        List<Field> clustering = fields("c", dice.between(0, 3), () -> keyType(dice));
        Supplier<RandomType> type = () -> counts ? RandomType.of("counter") : RandomType.any(dice);
        List<Field> others = new ArrayList<>(fields("v", dice.between(2, 7), type));
        if (!clustering.isEmpty() && dice.chance(50)) {
            others.addAll(fields("s", dice.between(1, 2), type));
        }
        if (!counts && dice.chance(20)) {
            others.add(new Field("\"Near\"", new RandomType("vector", List.of(RandomType.of("float")), true), false));
        }
        if (dice.chance(7)) {
            List<Field> values = fields("v", clustering.isEmpty() ? 2 : 1, () -> RandomType.any(dice, 2, true));
            return new RandomTable(name, partition, clustering, values, true);
        }
        return new RandomTable(name, partition, clustering, others, false);
    }

    private static RandomType keyType(RandomChoices dice) {
        return RandomType.key(dice, dice.chance(35) ? 2 : 0);
    }

    private static List<Field> fields(String prefix, int count, Supplier<RandomType> type) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Field(prefix + i, type.get(), prefix.equals("s")))
                .toList();
    }

    static String names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(Collectors.joining(", "));
    }

    List<Field> key() {
        return Stream.concat(partition.stream(), clustering.stream()).toList();
    }

    List<Field> all() {
        return Stream.concat(key().stream(), others.stream()).toList();
    }

    boolean counts() {
        return others.get(0).type().is("counter");
    }

    /** A column of the wanted kind, or any if there is none. */
    Field pick(RandomChoices dice, Predicate<Field> wanted) {
        List<Field> matching = all().stream().filter(wanted).toList();
        return dice.pick(matching.isEmpty() ? all() : matching);
    }

    List<String> definitions(RandomChoices dice) {
        String columns = all().stream()
                .map(field -> field.name() + " " + field.type().cql() + (field.isStatic() ? " STATIC" : ""))
                .collect(Collectors.joining(", "));
        String order = clustering.stream()
                .map(field -> field.name() + dice.pick(" ASC", " ASC", " DESC"))
                .collect(Collectors.joining(", "));
        List<String> statements = new ArrayList<>();
        statements.add("CREATE TABLE " + name + " (" + columns + ", " + primaryKey() + ") WITH comment = ''"
                + (clustering.isEmpty() ? "" : " AND CLUSTERING ORDER BY (" + order + ")")
                + (compact ? " AND COMPACT STORAGE" : ""));
        String usual = dice.any("none|legacy|sai|sai|sasi|mixed");
        for (Field field : counts() || compact || usual.equals("none") ? List.<Field>of() : all()) {
            if (field.type().is("vector")
                    ? field.type().first().is("float") && !order.contains(field.name() + " DESC") && dice.chance(85)
                    : dice.chance(35)) {
                statements.add(index(
                        dice,
                        field,
                        field.type().is("vector")
                                ? "sai"
                                : usual.equals("mixed") ? dice.any("legacy|sai|sasi") : usual));
            }
        }
        return statements;
    }

    private String primaryKey() {
        return "PRIMARY KEY ((" + names(partition) + ")" + (clustering.isEmpty() ? "" : ", " + names(clustering)) + ")";
    }

    private String index(RandomChoices dice, Field field, String kind) {
        RandomType type = field.type();
        String function = !type.isCollection()
                ? ""
                : type.frozen() ? "FULL" : type.is("map") ? dice.any("KEYS|VALUES|ENTRIES") : "";
        String target =
                " ON " + name + " (" + (function.isEmpty() ? field.name() : function + "(" + field.name() + ")") + ")";
        if (kind.equals("sasi") && type.parts().isEmpty()) {
            String options = type.is("text", "ascii")
                    ? "'mode': '" + dice.any("PREFIX|CONTAINS") + "'"
                            + dice.maybe(
                                    40,
                                    ", 'analyzer_class': '" + SASI + "analyzer."
                                            + dice.any("StandardAnalyzer|NonTokenizingAnalyzer") + "'")
                    : "'mode': 'PREFIX'";
            return "CREATE CUSTOM INDEX" + target + " USING '" + SASI + "SASIIndex' WITH OPTIONS = {" + options + "}";
        }
        return "CREATE INDEX" + target + (kind.equals("sai") ? " USING 'sai'" : "");
    }

    /** The same rows under the key's columns in another order. */
    RandomTable view(RandomChoices dice) {
        List<Field> key = dice.shuffled(key());
        return new RandomTable(
                name + "_view", key.subList(0, 1), key.subList(1, key.size()), others.subList(0, 1), false);
    }

    String viewDefinition(RandomTable base) {
        return "CREATE MATERIALIZED VIEW " + name + " AS SELECT " + names(all()) + " FROM " + base.name() + " WHERE "
                + key().stream().map(field -> field.name() + " IS NOT NULL").collect(Collectors.joining(" AND ")) + " "
                + primaryKey();
    }
}
