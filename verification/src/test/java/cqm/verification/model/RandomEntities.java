package cqm.verification.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Generates random entities, weak entities, subtypes and relationships. */
final class RandomEntities {
    private static final List<String> TYPES = List.of("int", "int", "text", "timestamp", "set<int>", "list<int>");

    private final Random random;
    private final List<ReferenceEntity> kinds = new ArrayList<>();
    private int members;

    private RandomEntities(Random random) {
        this.random = random;
    }

    static List<ReferenceEntity> of(Random random) {
        RandomEntities maker = new RandomEntities(random);
        int count = 3 + random.nextInt(3);
        for (int i = 0; i < count; i++) {
            maker.kinds.add(maker.kind("T" + i, i == 0 ? 0 : random.nextInt(8), count));
        }
        return maker.kinds;
    }

    private ReferenceEntity kind(String name, int form, int count) {
        List<ReferenceEntity.Part> parts = new ArrayList<>();
        ReferenceEntity parent = form == 7 ? SampleValues.pick(kinds, random) : null;
        if (parent != null
                && parent.parts().stream().anyMatch(part -> !part.end().isEmpty())) {
            parent = null;
        }
        if (form == 4 || form == 5 || form == 6) {
            for (int ends = form == 6 ? 2 + random.nextInt(2) : 2; ends > 0; ends--) {
                parts.add(new ReferenceEntity.Part(
                        name(), earlier(), random.nextInt(3) == 0 ? "one" : "many", false, false));
            }
        } else if (parent == null) {
            if (form == 3) {
                parts.add(new ReferenceEntity.Part(name(), earlier(), "", true, false));
            }
            parts.add(new ReferenceEntity.Part(name(), form == 3 ? "int" : "bigint", "", true, false));
        }
        for (int attributes = 2 + random.nextInt(2); attributes > 0; attributes--) {
            parts.add(new ReferenceEntity.Part(name(), SampleValues.pick(TYPES, random), "", false, false));
        }
        if (random.nextInt(3) == 0) {
            parts.add(new ReferenceEntity.Part(name(), "bigint", "", false, true));
        }
        for (int references = random.nextInt(3); references > 0; references--) {
            parts.add(new ReferenceEntity.Part(name(), "T" + random.nextInt(count), "", false, random.nextInt(8) == 0));
        }
        return new ReferenceEntity(name, parent, parts, random.nextInt(8) == 0 ? 30 : 0);
    }

    private String earlier() {
        return SampleValues.pick(kinds, random).name();
    }

    private String name() {
        return "m" + members++;
    }
}
