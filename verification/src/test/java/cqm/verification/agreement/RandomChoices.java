package cqm.verification.agreement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the random choices of a statement generator. */
public record RandomChoices(Random random) {
    public boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    public int upTo(int most) {
        return random.nextInt(most + 1);
    }

    public <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    public String pick(String... items) {
        return pick(List.of(items));
    }

    /** A random number from {@code least} to {@code most}, inclusive. */
    public int between(int least, int most) {
        return least + upTo(most - least);
    }

    /** A random number of items, separated by commas. */
    public String several(int least, int most, Supplier<String> item) {
        return Stream.generate(item).limit(between(least, most)).collect(Collectors.joining(", "));
    }

    public <T> List<T> shuffled(List<T> items) {
        return some(items, items.size());
    }

    /** One of the alternatives, which are written with {@code |} between them. */
    public String any(String alternatives) {
        return pick(List.of(alternatives.split("\\|", -1)));
    }

    /** One of the right alternatives, or at times one of the doubtful ones. */
    public String mostly(String right, String doubtful) {
        return any(chance(88) ? right : doubtful);
    }

    public String maybe(int percent, String text) {
        return chance(percent) ? text : "";
    }

    /** Up to {@code count} different items, in any order. */
    public <T> List<T> some(Collection<T> items, int count) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return new ArrayList<>(shuffled.subList(0, Math.min(count, shuffled.size())));
    }
}
