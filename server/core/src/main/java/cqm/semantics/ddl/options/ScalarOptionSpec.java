package cqm.semantics.ddl.options;

import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Describes an option that takes a single value. Cassandra reads every value as text, so {@code 5} and {@code '5'} are
 * the same.
 *
 * @param expected the words that complete "It must be ..."
 * @param usual the values that completion offers, as CQL, with the default first
 * @param readable tests whether the text is of the right kind; throwing {@link IllegalArgumentException} means no
 * @param inRange tests the range of a readable text
 * @param gate the values that need a setting on the nodes
 */
public record ScalarOptionSpec(
        String expected,
        List<String> usual,
        Predicate<String> readable,
        Predicate<String> inRange,
        @Nullable Gate gate) implements OptionSpec.Value {

    public record Gate(Predicate<String> closedTo, String setting) {}

    static final ScalarOptionSpec ANY = such("a single value, not a map", text -> true);
    static final ScalarOptionSpec BOOLEAN = oneOf("true", "false").offering("true", "false");
    static final ScalarOptionSpec FLAG =
            oneOf("true", "false", "yes", "no", "1", "0").offering("true", "false");

    static ScalarOptionSpec such(String expected, Predicate<String> readable) {
        return new ScalarOptionSpec(expected, List.of(), readable, text -> true, null);
    }

    static ScalarOptionSpec parsed(String expected, Function<String, ?> parser) {
        return such(expected, text -> parser.apply(text) != null);
    }

    static ScalarOptionSpec matching(String expected, String regex) {
        return such(expected, Pattern.compile(regex).asMatchPredicate());
    }

    /** Accepts any of the words, ignoring case. */
    static ScalarOptionSpec oneOf(String... words) {
        return words(words, text -> Arrays.stream(words).anyMatch(text::equalsIgnoreCase));
    }

    static ScalarOptionSpec exactly(String... words) {
        return words(words, List.of(words)::contains);
    }

    private static ScalarOptionSpec words(String[] words, Predicate<String> readable) {
        List<String> quoted = Arrays.stream(words).map(Identifiers::string).toList();
        return new ScalarOptionSpec(Prose.or(quoted), quoted, readable, text -> true, null);
    }

    static ScalarOptionSpec whole(int least) {
        return whole(least, Integer.MAX_VALUE).described("a whole number of at least " + least + ", below 2^31");
    }

    static ScalarOptionSpec whole(int least, int most) {
        return parsed("a whole number from " + least + " to " + most, Integer::valueOf)
                .within(number -> number >= least && number <= most);
    }

    static ScalarOptionSpec wide(long least) {
        return such("a whole number of at least " + least, text -> Long.parseLong(text) >= least);
    }

    /**
     * Accepts a number unless {@code outside} matches it. The test is negative so that {@code NaN}, which fails every
     * comparison, is accepted.
     */
    static ScalarOptionSpec decimal(String expected, DoublePredicate outside) {
        return parsed(expected, Double::valueOf).within(outside.negate());
    }

    private ScalarOptionSpec within(DoublePredicate range) {
        return new ScalarOptionSpec(expected, usual, readable, text -> range.test(Double.parseDouble(text)), gate);
    }

    ScalarOptionSpec described(String text) {
        return new ScalarOptionSpec(text, usual, readable, inRange, gate);
    }

    ScalarOptionSpec offering(String... values) {
        return new ScalarOptionSpec(expected, List.of(values), readable, inRange, gate);
    }

    ScalarOptionSpec gated(Predicate<String> closedTo, String setting) {
        return new ScalarOptionSpec(expected, usual, readable, inRange, new Gate(closedTo, setting));
    }

    boolean reads(String text) {
        try {
            return readable.test(text);
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }
}
