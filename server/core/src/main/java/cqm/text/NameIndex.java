package cqm.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Picks the names that a mistyped one should be compared with, so that many unknown names in a large schema do not take
 * quadratic time. These are all the names that are one slip away, and its neighbours in alphabetical order.
 */
public final class NameIndex {
    /** Up to this many names are all compared. */
    private static final int FEW = 128;

    private static final int NEIGHBOURS = 8;

    private final Set<String> names = new LinkedHashSet<>();
    /** By the name in lower case. It is filled only once there are more than a few. */
    private final NavigableMap<String, String> sorted = new TreeMap<>();

    public NameIndex(Stream<String> names) {
        names.forEach(this::add);
    }

    public void add(String name) {
        if (names.add(name) && names.size() > FEW) {
            (sorted.isEmpty() ? names : Set.of(name)).forEach(each -> sorted.put(each.toLowerCase(Locale.ROOT), each));
        }
    }

    public List<String> near(String typed) {
        if (names.size() <= FEW) {
            return List.copyOf(names);
        }
        String key = typed.toLowerCase(Locale.ROOT);
        List<String> near = new ArrayList<>();
        oneSlipFrom(key).stream().map(sorted::get).filter(Objects::nonNull).forEach(near::add);
        Stream.concat(
                        Stream.iterate(sorted.floorKey(key), Objects::nonNull, sorted::lowerKey)
                                .limit(NEIGHBOURS),
                        Stream.iterate(sorted.higherKey(key), Objects::nonNull, sorted::higherKey)
                                .limit(NEIGHBOURS))
                .map(sorted::get)
                .forEach(near::add);
        return near;
    }

    /** Spellings with a letter removed, added, replaced or swapped, at each place up to which some name agrees. */
    private List<String> oneSlipFrom(String key) {
        List<String> spellings = new ArrayList<>();
        for (int at = 0; at <= key.length(); at++) {
            String start = key.substring(0, at);
            String afterNext = key.substring(Math.min(at + 1, key.length()));
            spellings.add(start + afterNext);
            String name = sorted.higherKey(start);
            if (name == null || !name.startsWith(start)) {
                break;
            }
            if (!afterNext.isEmpty()) {
                spellings.add(start + afterNext.charAt(0) + key.charAt(at) + afterNext.substring(1));
            }
            while (name != null && name.startsWith(start)) {
                String longer = name.substring(0, at + 1);
                spellings.add(longer + afterNext);
                spellings.add(longer + key.substring(at));
                name = sorted.higherKey(
                        name.compareTo(longer + Character.MAX_VALUE) > 0 ? name : longer + Character.MAX_VALUE);
            }
        }
        return spellings;
    }
}
