package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.ColumnRule;
import cqm.sizing.Amounts;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;
import cqm.syntax.tree.TypeRef;
import org.jspecify.annotations.Nullable;

/** Reports columns whose values exceed a megabyte. Cassandra has to hold a whole value in memory. */
public final class ValueTooLarge implements ColumnRule {
    private static final double MOST_BYTES = 1e6;
    private static final String HELP =
            "Split it into chunks with a row each, or put it in an object store and keep only its address here.";

    @Override
    public @Nullable Finding judge(Ddl.ColumnDefinition column, RuleContext context) {
        Fact.Size size = column.notes().first(Fact.Size.class);
        if (size == null) {
            return isWholeFile(column, context.statement())
                    ? AdviceRuleId.VALUE_TOO_LARGE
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
                ? AdviceRuleId.VALUE_TOO_LARGE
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
        NameWords name = NameWords.of(column.name().exact());
        return (name.isAbout(WordCategory.FILE)
                        || (name.any(WordCategory.FILE) && name.last().equals("content")))
                && ColumnRule.definitions(statement).stream()
                        .noneMatch(other -> NameWords.of(other.name().exact()).any(WordCategory.PIECE));
    }
}
