package cqm.verification.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query of a random model, and its answer by plain evaluation.
 *
 * @param searches their operands are null; the marker of each is p and its index
 * @param sums null unless it aggregates; it then also counts
 * @param limit 0 for none
 */
record ReferenceQuery(
        String name,
        ReferenceRows shape,
        List<String> selected,
        List<ReferenceRows.Test> searches,
        List<String> partitionBy,
        List<Bucket> buckets,
        List<Order> order,
        List<String> sums,
        int limit) {
    record Bucket(String function, String path) {
        static final int SHARDS = 2;

        Object of(Object value) {
            return function.equals("hash")
                    ? SampleValues.shard(value, SHARDS)
                    : SampleValues.timeBucket(function, (java.util.Date) value);
        }

        List<?> all() {
            return function.equals("hash")
                    ? List.of(0, 1)
                    : SampleValues.TIMES.stream().map(this::of).distinct().toList();
        }
    }

    record Order(String path, boolean descending) {}

    /**
     * The expected result: the selected values of each row or, for an aggregate, each group's values, count and sums.
     */
    List<List<Object>> answer(ReferenceDatabase world, List<Object> operands) {
        List<ReferenceDatabase.Row> rows = world.rows(shape).stream()
                .filter(row -> IntStream.range(0, searches.size())
                        .allMatch(i -> matches(row, searches.get(i), operands.get(i))))
                .filter(row -> Stream.concat(
                                buckets.stream().map(Bucket::path),
                                (sums == null ? order.stream().map(Order::path) : selected.stream()))
                        .allMatch(path -> row.at(path) != null))
                .toList();
        if (sums == null) {
            return rows.stream()
                    .map(row -> selected.stream().map(row::at).toList())
                    .toList();
        }
        Map<List<Object>, List<ReferenceDatabase.Row>> groups = rows.stream()
                .collect(Collectors.groupingBy(row -> Stream.of(
                                selected.stream().map(row::at),
                                buckets.stream().map(bucket -> bucket.of(row.at(bucket.path()))),
                                searches.stream()
                                        .filter(search -> search.operator().equals("IN"))
                                        .map(search -> row.at(search.path())))
                        .flatMap(values -> values)
                        .toList()));
        return groups.values().stream().map(this::totals).toList();
    }

    private List<Object> totals(List<ReferenceDatabase.Row> group) {
        List<Object> totals =
                new ArrayList<>(selected.stream().map(group.get(0)::at).toList());
        totals.add((long) group.size());
        sums.forEach(path -> totals.add(group.stream()
                .mapToLong(row -> row.at(path) instanceof Number number ? number.longValue() : 0)
                .sum()));
        return totals;
    }

    private static boolean matches(ReferenceDatabase.Row row, ReferenceRows.Test search, Object operand) {
        return search.operator().equals("CONTAINS")
                ? operand.equals(row.element(search.path()))
                : new ReferenceRows.Test(search.path(), search.operator(), operand).passes(row.at(search.path()));
    }

    /** Compares the rows of an answer in the query's order. */
    Comparator<List<Object>> ordering() {
        Comparator<List<Object>> ordering = Comparator.comparingInt(row -> 0);
        for (Order by : order) {
            Comparator<List<Object>> next =
                    Comparator.comparing(row -> row.get(selected.indexOf(by.path)), SampleValues::compare);
            ordering = ordering.thenComparing(by.descending ? next.reversed() : next);
        }
        return ordering;
    }

    String text() {
        List<String> items = new ArrayList<>(selected);
        if (sums != null) {
            items.add("count(*) AS total");
            sums.forEach(path -> items.add("sum(" + path + ") AS total" + sums.indexOf(path)));
        }
        StringBuilder from = new StringBuilder(shape.sources().get(0));
        for (String source : shape.sources().subList(1, shape.sources().size())) {
            from.append(" JOIN " + source
                    + clause(
                            " ON ",
                            " AND ",
                            shape.joins().stream()
                                    .filter(pair -> (pair.get(0) + ".").startsWith(source + "."))
                                    .map(pair -> pair.get(0) + " = " + pair.get(1))));
        }
        Stream<String> conditions = Stream.concat(
                IntStream.range(0, searches.size())
                        .mapToObj(i ->
                                searches.get(i).path() + " " + searches.get(i).operator() + " :p" + i),
                shape.filters().stream()
                        .map(test -> test.path() + " " + test.operator() + " " + SampleValues.literal(test.operand())));
        return "query " + name + " { SELECT " + String.join(", ", items) + " FROM " + from
                + clause(" WHERE ", " AND ", conditions)
                + clause(" GROUP BY ", ", ", sums == null ? Stream.empty() : selected.stream())
                + clause(" PARTITION BY ", ", ", partitionBy.stream())
                + clause(
                        " BUCKET BY ",
                        ", ",
                        buckets.stream()
                                .map(by -> by.function + "(" + by.path
                                        + (by.function.equals("hash") ? ", " + Bucket.SHARDS : "") + ")"))
                + clause(" ORDER BY ", ", ", order.stream().map(by -> by.path + (by.descending ? " DESC" : "")))
                + (limit > 0 ? " LIMIT " + limit : "") + " }\n";
    }

    private static String clause(String start, String separator, Stream<String> items) {
        String joined = items.collect(Collectors.joining(separator));
        return joined.isEmpty() ? "" : start + joined;
    }
}
