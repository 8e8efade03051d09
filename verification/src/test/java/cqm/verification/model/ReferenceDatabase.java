package cqm.verification.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An in-memory reference database: the instances of a model at one moment, which the tables should match. */
record ReferenceDatabase(Map<Id, Instance> instances) {
    record Id(int number) {}

    /** A reference's value is an {@link Id}. */
    record Instance(ReferenceEntity kind, Map<String, Object> values) {}

    /** An instance for each source's name, and an element for each collection's path. */
    record Row(ReferenceDatabase world, Map<String, Object> chosen) {
        Object at(String path) {
            List<String> steps = List.of(path.split("\\.", -1));
            Object value = chosen.get(steps.get(0));
            for (String step : steps.subList(1, steps.size())) {
                value = value == null
                        ? null
                        : world.instances.get((Id) value).values.get(step);
            }
            return value;
        }

        Object element(String path) {
            return chosen.get(path);
        }

        private Row with(String name, Object value) {
            Map<String, Object> more = new HashMap<>(chosen);
            more.put(name, value);
            return new Row(world, more);
        }
    }

    List<Id> all(String kind) {
        return instances.keySet().stream()
                .filter(id -> instances.get(id).kind.isA(kind))
                .toList();
    }

    List<Row> rows(ReferenceRows shape) {
        Stream<Row> rows = Stream.of(new Row(this, Map.of()));
        for (String source : shape.sources()) {
            List<Id> ids = all(source);
            rows = rows.flatMap(row -> ids.stream().map(id -> row.with(source, id)));
        }
        rows = rows.filter(row -> shape.joins().stream()
                        .allMatch(pair -> row.at(pair.get(0)) != null
                                && row.at(pair.get(0)).equals(row.at(pair.get(1)))))
                .filter(row -> shape.filters().stream().allMatch(test -> test.passes(row.at(test.path()))));
        for (String path : shape.elements()) {
            rows = rows.flatMap(row -> row.at(path) instanceof Collection<?> items
                    ? items.stream().distinct().map(item -> row.with(path, item))
                    : Stream.empty());
        }
        return rows.toList();
    }

    ReferenceDatabase with(Id id, Instance instance) {
        Map<Id, Instance> next = new LinkedHashMap<>(instances);
        next.put(id, instance);
        return new ReferenceDatabase(next);
    }

    /** Deletes an instance and the instances that require it. Other references to it become null. */
    ReferenceDatabase without(Id id) {
        Map<Id, Instance> next = new LinkedHashMap<>();
        List<Id> orphans = new ArrayList<>();
        instances.forEach((other, instance) -> {
            Map<String, Object> values = new HashMap<>(instance.values);
            values.values().removeIf(id::equals);
            if (!other.equals(id)) {
                next.put(other, new Instance(instance.kind, values));
                if (instance.kind.parts().stream()
                        .anyMatch(part -> part.isRequired() && !values.containsKey(part.name()))) {
                    orphans.add(other);
                }
            }
        });
        ReferenceDatabase world = new ReferenceDatabase(next);
        for (Id orphan : orphans) {
            world = world.without(orphan);
        }
        return world;
    }

    /** True if nothing that is required is null, and no two instances share a key. */
    boolean isValid(List<ReferenceEntity> kinds) {
        for (ReferenceEntity kind : kinds) {
            List<Map<String, Object>> members = all(kind.name()).stream()
                    .map(id -> instances.get(id).values)
                    .toList();
            if (members.stream()
                    .anyMatch(values -> kind.parts().stream()
                            .anyMatch(part -> part.isRequired() && values.get(part.name()) == null))) {
                return false;
            }
            for (List<ReferenceEntity.Part> key : kind.keys()) {
                List<List<Object>> taken = members.stream()
                        .map(values -> key.stream()
                                .map(part -> values.get(part.name()))
                                .toList())
                        .filter(values -> !values.contains(null))
                        .toList();
                if (new HashSet<>(taken).size() < taken.size()) {
                    return false;
                }
            }
        }
        return true;
    }
}
