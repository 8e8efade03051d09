package cqm.sizing;

import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number of rows that follows from the user's annotations, such as {@code @count}.
 *
 * @param amount the number of rows; if it {@code grows}, the new rows in each second
 * @param isTotal true if it counts the rows of the whole table
 * @param per the partition key columns that it is counted per, as in {@code per user}
 * @param source the facts that it comes from, in words
 * @param unknown what no fact says; if there is any such thing, the amount is only an upper limit
 */
public record RowCountFact(
        boolean grows, double amount, boolean isTotal, Set<String> per, String source, List<String> unknown) {

    /** Why a total that is made from {@code @count(... per ...)} is only an upper limit. */
    static final String BELOW_MOST = "how far the usual count is below the largest, which `@count` gives";

    /** The member after the last {@code per} of {@code @count} or {@code @grows}. */
    public static @Nullable Name perOf(Fact fact) {
        return fact instanceof Fact.Count count ? count.per() : fact instanceof Fact.Grows growth ? growth.per() : null;
    }

    /**
     * The count that a fact states; null for a fact that counts no rows. {@code type} is null if the fact is on a
     * table.
     */
    static @Nullable RowCountFact of(Fact fact, @Nullable String type, Set<String> columns) {
        Name per = perOf(fact);
        String scope = per == null ? "" : " per " + Identifiers.quote(per.value());
        if (fact instanceof Fact.Count count) {
            String source = counted(count.instances(), type) + scope;
            return new RowCountFact(false, count.instances(), per == null, columns, source, List.of());
        }
        if (fact instanceof Fact.Grows growth) {
            String source = Amounts.rate(growth.perSecond(), number -> counted(number, type)) + scope;
            return new RowCountFact(true, growth.perSecond(), per == null, columns, source, List.of());
        }
        return null;
    }

    private static String counted(double number, @Nullable String type) {
        return type == null ? Amounts.count(number, "row") : Amounts.number(number) + " `" + type + "`";
    }

    /** The count if each of these rows has {@code each} others. At most one of the two counts may be a rate. */
    RowCountFact times(RowCountFact each) {
        List<String> both =
                Stream.concat(unknown.stream(), each.unknown.stream()).toList();
        RowCountFact product = new RowCountFact(
                grows || each.grows, amount * each.amount, isTotal, per, source + " × " + each.source, both);
        return isTotal && !each.isTotal && !each.grows ? product.narrowedBy(BELOW_MOST) : product;
    }

    RowCountFact times(double factor, String why) {
        return new RowCountFact(grows, amount * factor, isTotal, per, source + why, unknown);
    }

    RowCountFact narrowedBy(String what) {
        return new RowCountFact(
                grows,
                amount,
                isTotal,
                per,
                source,
                Stream.concat(unknown.stream(), Stream.of(what)).distinct().toList());
    }

    /**
     * Turns a rate into a count: the rows that arrive before the first ones expire, or in ten years if they never do.
     */
    RowCountFact settled(long keepSeconds) {
        double seconds = keepSeconds > 0 ? (double) keepSeconds : RowProjection.HORIZON;
        return grows
                ? new RowCountFact(
                        false, amount * seconds, isTotal, per, source + " × " + Amounts.duration(seconds), unknown)
                : this;
    }
}
