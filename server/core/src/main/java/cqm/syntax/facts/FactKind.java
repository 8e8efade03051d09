package cqm.syntax.facts;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of fact, each with the example and description that hovers and error messages show. */
public enum FactKind {
    KEY("", "This member identifies an instance, together with any other `@key` members."),
    UNIQUE("", "No two instances have the same value. Before a declaration, `@unique(a, b)` names several members."),
    COUNT("5M", "The total number of instances. With `per`, the most for one value of a member or one partition."),
    GROWS(
            "20k per day",
            "How fast instances are added. With a second `per`, the rate for one value of a member or one partition."),
    KEEP("90 days", "Instances expire after this time, which becomes the table's TTL."),
    SIZE("2 KB", "The usual size of a value, or of a collection's element."),
    ITEMS("5", "The usual number of elements."),
    VALUES("200", "The number of distinct values, or elements."),
    HOTTEST("40%", "The percentage of instances that have the most common value."),
    IGNORE("partition-unbounded, \"why\"", "Silences one rule on this statement.");

    private final String example;
    private final String meaning;

    FactKind(String example, String meaning) {
        this.example = example;
        this.meaning = meaning;
    }

    public static @Nullable FactKind named(String word) {
        return Arrays.stream(values())
                .filter(kind -> kind.word().equalsIgnoreCase(word))
                .findFirst()
                .orElse(null);
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Sample arguments; empty for a fact that needs none. */
    public String arguments() {
        return example;
    }

    public String example() {
        return "@" + word() + (example.isEmpty() ? "" : "(" + example + ")");
    }

    public String meaning() {
        return meaning;
    }
}
