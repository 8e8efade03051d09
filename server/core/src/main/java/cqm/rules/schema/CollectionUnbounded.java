package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.ColumnRule;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeResolver;
import cqm.sizing.Amounts;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import org.jspecify.annotations.Nullable;

/** Reports a collection that is large or seems to keep growing. Its elements should be rows of a table. */
public final class CollectionUnbounded implements ColumnRule {
    private static final double MOST_ITEMS = 1000;

    @Override
    public @Nullable Finding judge(Ddl.ColumnDefinition column, RuleContext context) {
        if (!(column.type() instanceof TypeRef.Named named) || named.arguments().isEmpty()) {
            return null;
        }
        CqlType type = TypeResolver.of(column.type(), "");
        Fact.Items items = column.notes().first(Fact.Items.class);
        if (!type.isCollection() || (items == null ? !pilesUp(column.name(), type) : items.count() <= MOST_ITEMS)) {
            return null;
        }
        String name = Identifiers.code(column.name().value());
        String help = "Keep the elements as rows of their own table, with the element as a clustering column.";
        return items == null
                ? AdviceRuleId.COLLECTION_UNBOUNDED
                        .info(
                                column.name().span(),
                                name
                                        + " looks as if it keeps growing, and Cassandra reads a whole collection at once, without paging.")
                        .withHelp(help + " If it stays small, say so with `@items`.")
                : AdviceRuleId.COLLECTION_UNBOUNDED
                        .warning(
                                column.name().span(),
                                name + " holds " + Amounts.count(items.count(), "element")
                                        + ", and Cassandra reads a whole collection at once, without paging.")
                        .withHelp(help);
    }

    private static boolean pilesUp(Name column, CqlType type) {
        NameWords name = NameWords.of(column.exact());
        CqlType first = type.parts().get(0);
        boolean byTime =
                first == NativeType.TIMESTAMP || (first == NativeType.TIMEUUID && type instanceof CqlType.MapOf);
        boolean capped = name.any(WordCategory.SUMMARY) || name.all().contains("recent");
        return type.isMultiCell()
                && !capped
                && (byTime || name.isAbout(WordCategory.PILE) || WordCategory.PILE.has(name.last()));
    }
}
