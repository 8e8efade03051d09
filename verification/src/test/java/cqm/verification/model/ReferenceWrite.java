package cqm.verification.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A write of a random model, and its expected effect on the {@link ReferenceDatabase}.
 *
 * @param parts those that an update sets
 * @param companion inserted with the first instance, and referring to it; or null
 */
record ReferenceWrite(
        String name, String verb, ReferenceEntity kind, List<ReferenceEntity.Part> parts, ReferenceEntity companion) {
    /** {@code written} has the instance for each type's name. */
    record Effect(ReferenceDatabase after, Map<String, ReferenceDatabase.Id> written) {}

    static List<ReferenceWrite> all(List<ReferenceEntity> kinds, Random random) {
        List<ReferenceWrite> deeds = new ArrayList<>();
        for (ReferenceEntity kind : kinds) {
            deeds.add(new ReferenceWrite("w" + deeds.size(), "INSERT", kind, List.of(), null));
            deeds.add(new ReferenceWrite("w" + deeds.size(), "DELETE", kind, List.of(), null));
            for (int i = 0; i < 4; i++) {
                List<ReferenceEntity.Part> parts = Stream.generate(() -> SampleValues.pick(kind.parts(), random))
                        .limit(1 + random.nextInt(3))
                        .distinct()
                        .toList();
                deeds.add(new ReferenceWrite("w" + deeds.size(), "UPDATE", kind, parts, null));
            }
            for (ReferenceEntity other : kinds) {
                if (links(other, kind, kinds).size() == 1
                        && kind.isA(links(other, kind, kinds).get(0).type())
                        && links(kind, other, kinds).isEmpty()) {
                    deeds.add(new ReferenceWrite("w" + deeds.size(), "INSERT", kind, links(other, kind, kinds), other));
                }
            }
        }
        return deeds;
    }

    private static List<ReferenceEntity.Part> links(
            ReferenceEntity from, ReferenceEntity to, List<ReferenceEntity> kinds) {
        return from.parts().stream()
                .filter(part -> to.isA(part.type())
                        || kinds.stream().anyMatch(kind -> kind.name().equals(part.type()) && kind.isA(to.name())))
                .toList();
    }

    String text() {
        String rest = companion != null
                ? ", " + companion.name()
                : parts.isEmpty()
                        ? ""
                        : parts.stream().map(ReferenceEntity.Part::name).collect(Collectors.joining(", ", " SET ", ""));
        return "write " + name + " { " + verb + " " + kind.name() + rest + " }\n";
    }

    /** Applies the write to the world; null if there is nothing to change. The result may violate a key. */
    Effect perform(ReferenceDatabase world, Random random) {
        if (verb.equals("INSERT")) {
            ReferenceDatabase.Id id = new ReferenceDatabase.Id(random.nextInt());
            ReferenceDatabase after = world.with(
                    id, new ReferenceDatabase.Instance(kind, changed(Map.of(), kind.parts(), world, random)));
            if (companion == null) {
                return new Effect(after, Map.of(kind.name(), id));
            }
            ReferenceDatabase.Id second = new ReferenceDatabase.Id(random.nextInt());
            Map<String, Object> values = changed(Map.of(), companion.parts(), world, random);
            values.put(parts.get(0).name(), id);
            return new Effect(
                    after.with(second, new ReferenceDatabase.Instance(companion, values)),
                    Map.of(kind.name(), id, companion.name(), second));
        }
        if (world.all(kind.name()).isEmpty()) {
            return null;
        }
        ReferenceDatabase.Id id = SampleValues.pick(world.all(kind.name()), random);
        ReferenceDatabase.Instance old = world.instances().get(id);
        ReferenceDatabase after = verb.equals("DELETE")
                ? world.without(id)
                : world.with(
                        id, new ReferenceDatabase.Instance(old.kind(), changed(old.values(), parts, world, random)));
        return new Effect(after, Map.of(kind.name(), id));
    }

    /** Some values stay as they are, and some become null. */
    private static Map<String, Object> changed(
            Map<String, Object> old, List<ReferenceEntity.Part> parts, ReferenceDatabase world, Random random) {
        Map<String, Object> values = new HashMap<>(old);
        for (ReferenceEntity.Part part : parts) {
            List<ReferenceDatabase.Id> targets = world.all(part.type());
            if (!old.isEmpty() && random.nextInt(4) == 0) {
                continue;
            }
            if ((!part.isRequired() && random.nextInt(8) == 0) || (part.isReference() && targets.isEmpty())) {
                values.remove(part.name());
            } else {
                values.put(
                        part.name(),
                        part.isReference() ? SampleValues.pick(targets, random) : SampleValues.of(part.type(), random));
            }
        }
        return values;
    }
}
