package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.model.sizing.Amounts;
import cqm.model.sizing.Sense;
import cqm.model.sizing.Words;
import cqm.rules.Context;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.WrittenTypes;
import cqm.syntax.Ddl;
import cqm.syntax.Fact;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.TypeRef;
import org.jspecify.annotations.Nullable;

/** Reports a collection that is large or seems to keep growing. Its elements should be rows of a table. */
final class CollectionUnbounded implements ColumnAdvice {
    private static final double MOST_ITEMS = 1000;

    @Override
    public @Nullable Finding judge(Ddl.ColumnDefinition column, Context context) {
        if (!(column.type() instanceof TypeRef.Named named) || named.arguments().isEmpty()) {
            return null;
        }
        CqlType type = WrittenTypes.of(column.type(), "");
        Fact.Items items = column.notes().first(Fact.Items.class);
        if (!type.isCollection() || (items == null ? !pilesUp(column.name(), type) : items.count() <= MOST_ITEMS)) {
            return null;
        }
        String name = Identifiers.code(column.name().value());
        String help = "Keep the elements as rows of their own table, with the element as a clustering column.";
        return items == null
                ? AdviceRule.COLLECTION_UNBOUNDED
                        .info(
                                column.name().span(),
                                name
                                        + " looks as if it keeps growing, and Cassandra reads a whole collection at once, without paging.")
                        .withHelp(help + " If it stays small, say so with `@items`.")
                : AdviceRule.COLLECTION_UNBOUNDED
                        .warning(
                                column.name().span(),
                                name + " holds " + Amounts.count(items.count(), "element")
                                        + ", and Cassandra reads a whole collection at once, without paging.")
                        .withHelp(help);
    }

    private static boolean pilesUp(Name column, CqlType type) {
        Words name = Words.of(column.exact());
        CqlType first = type.parts().get(0);
        boolean byTime =
                first == NativeType.TIMESTAMP || (first == NativeType.TIMEUUID && type instanceof CqlType.MapOf);
        boolean capped = name.any(Sense.SUMMARY) || name.all().contains("recent");
        return type.isMultiCell() && !capped && (byTime || name.isAbout(Sense.PILE) || Sense.PILE.has(name.last()));
    }
}
