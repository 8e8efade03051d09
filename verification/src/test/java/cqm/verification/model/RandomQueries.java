package cqm.verification.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** Generates random queries. No table can serve some of them, and the caller must drop those. */
final class RandomQueries {
    private final List<ReferenceEntity> kinds;
    private final Random random;
    /** Every path of the query being made, with the type that it ends at. */
    private final Map<String, String> paths = new LinkedHashMap<>();

    RandomQueries(List<ReferenceEntity> kinds, Random random) {
        this.kinds = kinds;
        this.random = random;
    }

    ReferenceQuery next(String name) {
        paths.clear();
        List<String> sources = new ArrayList<>();
        List<List<String>> joins = new ArrayList<>();
        for (int wanted = 1 + Math.max(0, random.nextInt(5) - 2); wanted > 0; wanted--) {
            join(SampleValues.pick(kinds, random), sources, joins);
        }
        List<ReferenceRows.Test> searches = new ArrayList<>();
        for (int count = SampleValues.pick(List.of(0, 1, 1, 1, 1, 2, 2), random); count > 0; count--) {
            search(searches);
        }
        List<String> partitionBy = searches.size() > 1 && chance(3)
                ? List.of(SampleValues.pick(searches, random).path())
                : List.of();
        List<String> elements = searches.stream()
                .filter(test -> test.operator().equals("CONTAINS"))
                .map(ReferenceRows.Test::path)
                .toList();
        List<ReferenceQuery.Order> order = new ArrayList<>();
        List<String> selected = new ArrayList<>();
        if (chance(3)) {
            String path = scalar();
            selected.add(path);
            List<String> bounds = SampleValues.pick(List.of(List.of(">"), List.of("<="), List.of(">=", "<")), random);
            bounds.forEach(operator -> searches.add(new ReferenceRows.Test(path, operator, null)));
        }
        if (chance(2)) {
            selected.add(scalar());
            selected.stream()
                    .distinct()
                    .forEach(path -> order.add(new ReferenceQuery.Order(path, random.nextBoolean())));
        }
        List<String> sums = chance(6) ? some(type -> type.equals("int"), random.nextInt(2)) : null;
        if (sums == null) {
            sources.forEach(source -> selected.addAll(keyOf(source, source)));
            selected.addAll(some(type -> !isKind(type), 3));
            selected.addAll(besideSearches(searches));
        }
        return new ReferenceQuery(
                name,
                new ReferenceRows(sources, joins, filters(), elements),
                selected.stream().distinct().toList(),
                searches,
                partitionBy,
                buckets(),
                order,
                sums,
                sums == null && chance(4) ? 2 : 0);
    }

    private void join(ReferenceEntity kind, List<String> sources, List<List<String>> joins) {
        Map<String, String> own = new LinkedHashMap<>();
        collect(kind.name(), kind.name(), 3, own);
        List<List<String>> ways = new ArrayList<>();
        boolean byValue = chance(6);
        own.forEach((near, type) -> paths.forEach((far, other) -> {
            boolean meet = byValue
                    ? type.equals(other) && type.endsWith("int")
                    : isKind(type)
                            && isKind(other)
                            && (kind(type).isA(other) || kind(other).isA(type));
            if (meet && depth(near) <= 1 && depth(far) <= 2) {
                ways.add(List.of(near, far));
            }
        }));
        if (sources.isEmpty() || (!ways.isEmpty() && !sources.contains(kind.name()))) {
            for (int count = sources.isEmpty() ? 0 : chance(10) ? 2 : 1; count > 0; count--) {
                joins.add(SampleValues.pick(ways, random));
            }
            sources.add(kind.name());
            paths.putAll(own);
        }
    }

    private void search(List<ReferenceRows.Test> searches) {
        String path =
                some(type -> chance(3) || isKind(type), 1).stream().findFirst().orElseGet(this::scalar);
        String type = paths.get(path);
        if (isKind(type)) {
            keyOf(path, type).forEach(part -> searches.add(new ReferenceRows.Test(part, "=", null)));
        } else {
            searches.add(new ReferenceRows.Test(path, type.contains("<") ? "CONTAINS" : chance(4) ? "IN" : "=", null));
        }
    }

    /** Attributes of the instances that are searched by, which are the ones that can become static. */
    private List<String> besideSearches(List<ReferenceRows.Test> searches) {
        return paths.keySet().stream()
                .filter(path -> !isKind(paths.get(path)) && chance(3))
                .filter(path -> searches.stream()
                        .anyMatch(test -> depth(test.path()) > 1
                                && path.startsWith(
                                        test.path().substring(0, test.path().lastIndexOf('.') + 1))))
                .limit(3)
                .toList();
    }

    private List<ReferenceRows.Test> filters() {
        return some(type -> List.of("int", "text", "set<int>").contains(type), chance(4) ? 1 : 0).stream()
                .map(path -> {
                    String type = paths.get(path).replace("set<int>", "int");
                    String operator = paths.get(path).contains("<")
                            ? "CONTAINS"
                            : SampleValues.pick(List.of("=", "<", ">=", "IN"), random);
                    Object value = SampleValues.of(type, random);
                    return new ReferenceRows.Test(
                            path,
                            operator,
                            operator.equals("IN") ? List.of(value, SampleValues.of(type, random)) : value);
                })
                .toList();
    }

    private List<ReferenceQuery.Bucket> buckets() {
        List<ReferenceQuery.Bucket> buckets = new ArrayList<>();
        String period = SampleValues.pick(List.of("hour", "day", "week", "month", "year"), random);
        some("timestamp"::equals, chance(5) ? 1 : 0)
                .forEach(path -> buckets.add(new ReferenceQuery.Bucket(period, path)));
        if (chance(8)) {
            buckets.add(new ReferenceQuery.Bucket("hash", scalar()));
        }
        return buckets;
    }

    private String scalar() {
        return some(type -> !isKind(type) && !type.contains("<"), 1).get(0);
    }

    /** Short paths are likelier, since long ones mostly lead to null. */
    private List<String> some(Predicate<String> typeFits, int count) {
        int deepest = 1 + random.nextInt(3);
        List<String> fitting = new ArrayList<>(paths.keySet().stream()
                .filter(path -> typeFits.test(paths.get(path)))
                .toList());
        Collections.shuffle(fitting, random);
        fitting.sort(Comparator.comparing(path -> depth(path) > deepest));
        return fitting.stream().limit(count).toList();
    }

    private void collect(String path, String type, int steps, Map<String, String> found) {
        found.put(path, type);
        if (isKind(type) && steps > 0) {
            kind(type).parts().forEach(part -> collect(path + "." + part.name(), part.type(), steps - 1, found));
        }
    }

    private List<String> keyOf(String path, String type) {
        return isKind(type)
                ? kind(type).key().stream()
                        .flatMap(part -> keyOf(path + "." + part.name(), part.type()).stream())
                        .toList()
                : List.of(path);
    }

    private ReferenceEntity kind(String name) {
        return kinds.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isKind(String type) {
        return Character.isUpperCase(type.charAt(0));
    }

    private static long depth(String path) {
        return path.chars().filter(letter -> letter == '.').count();
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
