package cqm.syntax.facts;

import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An annotation with which the user states something about the data, such as {@code @grows(20k per day)}. The parser
 * does not check that a fact is allowed where it is written.
 */
public sealed interface Fact {
    Span span();

    record Key(Span span) implements Fact {}

    /** On a member, {@code members} is empty. */
    record Unique(List<Name> members, Span span) implements Fact {}

    /** {@code per} is a member, or the word {@code partition}. */
    record Count(double instances, @Nullable Name per, Span span) implements Fact {}

    record Grows(double perSecond, @Nullable Name per, Span span) implements Fact {}

    record Keep(long seconds, Span span) implements Fact {}

    record Size(double bytes, Span span) implements Fact {}

    record Items(double count, Span span) implements Fact {}

    record Values(double count, Span span) implements Fact {}

    /** {@code share} is above 0 and at most 1. */
    record Hottest(double share, Span span) implements Fact {}

    record Ignore(String rule, String reason, Span span) implements Fact {
        public boolean silences(String ruleId) {
            return rule.equalsIgnoreCase(ruleId);
        }
    }

    /** A fact that could not be read; {@code problem} is a sentence that says why. */
    record Invalid(String problem, Span span) implements Fact {}
}
