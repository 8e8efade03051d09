package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.model.sizing.Amounts;
import cqm.model.sizing.Sense;
import cqm.model.sizing.Words;
import cqm.rules.Context;
import cqm.syntax.Ddl;
import cqm.syntax.Fact;
import cqm.syntax.Identifiers;
import cqm.syntax.Statement;
import cqm.syntax.TypeRef;
import org.jspecify.annotations.Nullable;

/** Reports columns whose values exceed a megabyte. Cassandra has to hold a whole value in memory. */
final class ValueTooLarge implements ColumnAdvice {
    private static final double MOST_BYTES = 1e6;
    private static final String HELP =
            "Split it into chunks with a row each, or put it in an object store and keep only its address here.";

    @Override
    public @Nullable Finding judge(Ddl.ColumnDefinition column, Context context) {
        Fact.Size size = column.notes().first(Fact.Size.class);
        if (size == null) {
            return isWholeFile(column, context.statement())
                    ? AdviceRule.VALUE_TOO_LARGE
                            .info(
                                    column.name().span(),
                                    Identifiers.code(column.name().value())
                                            + " looks as if it holds whole files. Cassandra keeps a value in memory to read or write it, and refuses a write above 16 MB.")
                            .withHelp(HELP + " If values stay under 1 MB, say so with `@size`.")
                    : null;
        }
        Fact.Items items = column.notes().first(Fact.Items.class);
        double bytes = size.bytes() * (items == null ? 1 : items.count());
        return bytes > MOST_BYTES
                ? AdviceRule.VALUE_TOO_LARGE
                        .warning(
                                column.name().span(),
                                Identifiers.code(column.name().value()) + " holds " + Amounts.bytes(bytes)
                                        + " in a row. Cassandra keeps a value in memory to read or write it, which is slow above 1 MB.")
                        .withHelp(HELP)
                : null;
    }

    private static boolean isWholeFile(Ddl.ColumnDefinition column, Statement statement) {
        if (!(column.type() instanceof TypeRef.Named type)
                || !type.name().name().value().equals("blob")) {
            return false;
        }
        Words name = Words.of(column.name().exact());
        return (name.isAbout(Sense.FILE) || (name.any(Sense.FILE) && name.last().equals("content")))
                && ColumnAdvice.definitions(statement).stream()
                        .noneMatch(other -> Words.of(other.name().exact()).any(Sense.PIECE));
    }
}
