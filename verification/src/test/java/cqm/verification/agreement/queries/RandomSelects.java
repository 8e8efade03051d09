package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import cqm.verification.agreement.queries.RandomTable.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Generates random {@code SELECT} statements. */
record RandomSelects(RandomChoices dice, RandomTerms terms, RandomTable table) {
    String next() {
        RandomWhereClauses filters = new RandomWhereClauses(dice, terms, table);
        int focus = dice.between(0, 9);
        int pinned = dice.between(0, table.clustering().size());
        List<String> where = new ArrayList<>();
        if (dice.chance(7)) {
            // With a whole partition key, its token decides whether Cassandra evaluates the other values.
            terms.mayFailLate = false;
            where.add(filters.token());
        }
        if (dice.chance(focus < 3 ? 30 : focus < 7 ? 90 : 50)) {
            where.addAll(filters.byKey(focus < 3 ? 0 : 12, pinned));
            where.addAll(dice.chance(35) ? filters.range(pinned) : List.of());
        }
        while (focus >= 3 && dice.chance(focus >= 7 ? 55 : 12)) {
            where.add(filters.stray());
        }
        boolean distinct = dice.chance(6);
        boolean searches =
                dice.chance(table.all().stream().anyMatch(field -> field.type().is("vector")) ? 15 : 0)
                        || dice.upTo(300) == 0;
        String selection = focus < 3
                ? dice.several(1, 2, () -> selector(2) + dice.maybe(10, " AS x"))
                : distinct && dice.chance(75)
                        ? RandomTable.names(table.partition())
                                + dice.maybe(
                                        30,
                                        ", " + table.pick(dice, Field::isStatic).name())
                        : dice.pick(
                                "*",
                                "*",
                                "count(*)",
                                dice.several(1, 2, () -> dice.pick(table.all()).name()));
        return "SELECT " + dice.maybe(4, "JSON ") + (distinct ? "DISTINCT " : "") + selection + " FROM " + table.name()
                + filters.clause(where)
                + (dice.chance(focus == 3 ? 70 : 2) ? groups() : "")
                + (searches ? nearest() : dice.chance(focus == 4 || focus == 5 ? 70 : 3) ? order() : "")
                + dice.maybe(5, " PER PARTITION LIMIT " + limit())
                + dice.maybe(searches ? 92 : 15, " LIMIT " + limit())
                + dice.maybe(focus >= 7 ? 50 : 15, " ALLOW FILTERING");
    }

    private String limit() {
        return dice.chance(85) ? "10" : dice.any("0|-1|?|1000|1001|2147483648");
    }

    private List<Field> run(List<Field> fields) {
        if (fields.isEmpty() || dice.chance(10)) {
            return List.of(dice.pick(table.all()), dice.pick(table.key())).subList(0, dice.between(1, 2));
        }
        int start = dice.chance(70) ? 0 : dice.between(0, fields.size() - 1);
        return fields.subList(start, dice.between(start + 1, fields.size()));
    }

    private String groups() {
        return " GROUP BY "
                + run(table.key()).stream()
                        .map(field -> dice.chance(field.type().is("timestamp", "date", "time", "timeuuid") ? 50 : 3)
                                ? dice.pick(
                                                "floor(%s, 1d)",
                                                "floor(%s, 1h)",
                                                "toDate(%s)",
                                                "toTimestamp(%s)",
                                                "abs(%s)",
                                                "max(%s)",
                                                "floor(%s, ?)")
                                        .formatted(field.name())
                                : field.name())
                        .collect(Collectors.joining(", "));
    }

    private String order() {
        String usual = dice.pick("", " DESC");
        return " ORDER BY "
                + run(table.clustering()).stream()
                        .map(field -> field.name() + (dice.chance(75) ? usual : dice.pick(" ASC", " DESC")))
                        .collect(Collectors.joining(", "));
    }

    private String nearest() {
        Field field = table.pick(dice, each -> each.type().is("vector"));
        return " ORDER BY " + field.name() + " ANN OF " + terms.of(field.type()) + dice.maybe(3, " DESC")
                + dice.maybe(3, ", " + dice.pick(table.all()).name());
    }

    private Field column(String... kinds) {
        return table.pick(dice, field -> field.type().is(kinds) || dice.chance(2));
    }

    private String selector(int depth) {
        Field any = dice.pick(table.all());
        if (depth == 0) {
            return dice.chance(85) ? any.name() : terms.plain(RandomType.any(dice), 0);
        }
        Supplier<String> inner = () -> selector(dice.chance(75) ? 0 : depth - 1);
        return switch (dice.between(0, 17)) {
            case 0 ->
                dice.any("count|min|max|toJson|to_json|mask_null|mask_default|mask_hash") + "(" + inner.get() + ")";
            case 1 -> dice.any("sum|avg|abs|round|log10|twice|total|- ") + "(" + number(depth - 1) + ")";
            case 2, 3 -> number(depth - 1) + " " + dice.any("+|-|*|/|%") + " " + number(depth - 1);
            case 4 -> dice.any("ttl|writetime|maxwritetime") + "(" + (dice.chance(60) ? any.name() : part()) + ")";
            case 5 -> "CAST(" + inner.get() + " AS " + (dice.chance(50) ? "text" : dice.pick(RandomType.NATIVES)) + ")";
            case 6, 7 -> dice.chance(75) ? part() : dice.any("toJson|max|collection_count|abs") + "(" + part() + ")";
            case 8 ->
                "(" + any.type().cql() + ") "
                        + dice.pick(
                                any.name(),
                                terms.plain(any.type(), 0),
                                terms.plain(any.type(), 0),
                                "?",
                                "null",
                                inner.get());
            case 9 ->
                dice.any("collection_count|collection_min|collection_sum|collection_avg|map_keys|map_values|size_of")
                        + "("
                        + (dice.chance(70)
                                ? column("list", "set", "map").name()
                                : dice.any("[1, 2]|{1, 2.5}|{'a': 1}|[]|[1, 'a']|writetime(v0)"))
                        + ")";
            case 10 -> moment();
            case 11 ->
                dice.pick(
                                "[%s, %s]",
                                "{%s, %s}",
                                "(%s, %s)",
                                "{%s: %s}",
                                "(%s)",
                                "(map<text, int>) {%s: %s}",
                                "(place) {city: %s}")
                        .formatted(inner.get(), inner.get());
            case 12 -> "token(" + (dice.chance(80) ? RandomTable.names(table.partition()) : inner.get()) + ")";
            case 13 -> dice.pick(any.type().kind(), dice.pick(RandomType.NATIVES)) + "AsBlob(" + any.name() + ")";
            case 14 ->
                dice.pick(
                                "mask_inner(%s, 1, 2)",
                                "mask_outer(%s, 1, null, '#')",
                                "mask_inner(%s, 1, 1, 'ab')",
                                "mask_replace(%s, 'x')",
                                "mask_hash(%s, 'MD5')",
                                "mask_hash(%s, 'none')",
                                "%s + 'x'",
                                "twice(%s)",
                                "mask_outer(%s, 1)")
                        .formatted(column("text", "ascii").name());
            case 17 ->
                dice.pick(
                                "town(%s)",
                                "town({city: %s})",
                                "size_of(%s)",
                                "size_of([%s])",
                                "same(%s)",
                                "system.count(%s)",
                                "ks.twice(%s)")
                        .formatted(inner.get());
            case 15 ->
                "similarity_" + dice.any("cosine|euclidean|dot_product") + "("
                        + column("vector").name() + ", "
                        + dice.pick(
                                "[1, 2]",
                                "[1.5, 2]",
                                "[1, 2, 3]",
                                "?",
                                "null",
                                column("vector").name()) + ")";
            default ->
                dice.pick(
                        "count(1)",
                        "count(*)",
                        "now()",
                        "missing",
                        "fromJson('1')",
                        "count(null)",
                        terms.of(any.type()));
        };
    }

    private String number(int depth) {
        if (depth > 0 && dice.chance(25)) {
            return "(" + number(depth - 1) + " + " + number(depth - 1) + ")";
        }
        return dice.chance(65)
                ? column("tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal", "counter")
                        .name()
                : dice.any("1|2.5|3000000000|?|(int) ?|null|count(*)");
    }

    private String moment() {
        String name = column("timestamp", "date", "time", "timeuuid", "bigint").name();
        return dice.pick(
                        "toDate(%s)",
                        "to_timestamp(%s)",
                        "toUnixTimestamp(%s)",
                        "minTimeuuid(%s)",
                        "floor(%s, 1d)",
                        "floor(%s, 2h, '2020-01-01')",
                        "%s + 1d",
                        "%s - ?")
                .formatted(name);
    }

    private String part() {
        Field field = column("set", "map", "place");
        RandomType type = field.type();
        if (type.is("place") || type.parts().isEmpty()) {
            return field.name() + "." + dice.any("city|\"Zip\"|tags|tags['a']|zip");
        }
        String key = terms.of(type.first());
        return field.name()
                + dice.pick("[" + key + "]", "[" + key + " ..]", "[.. " + key + "]", "[" + key + " .. " + key + "]");
    }
}
