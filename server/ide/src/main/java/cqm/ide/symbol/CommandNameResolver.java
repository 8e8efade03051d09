package cqm.ide.symbol;

import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.schema.Catalog;
import cqm.schema.IndexName;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.syntax.names.QualifiedName;
import java.util.List;

/**
 * Resolves the names in statements that have no syntax tree, such as {@code COPY}, {@code DESCRIBE} and {@code GRANT}.
 */
final class CommandNameResolver {
    private CommandNameResolver() {}

    static void resolve(List<Word> words, SchemaNameResolver names, Catalog catalog) {
        for (int i = 1; i < words.size(); i++) {
            Word lead = words.get(i - 1);
            QualifiedName name = TokenSummary.nameAt(words, i);
            if (name == null || namesKind(words, i)) {
                continue;
            }
            if (lead.isAny("copy", "on", "table", "columnfamily", "view")
                    || (i == 1 && lead.isAny("describe", "desc"))) {
                Table table = names.table(name);
                if (lead.is("copy")) {
                    TokenSummary.namesListedAfter(words, i).forEach(column -> names.column(column, table));
                }
            } else if (lead.is("keyspace")) {
                names.keyspace(name.name());
            } else if (lead.is("type")) {
                names.userType(name, catalog);
            } else if (lead.is("index")) {
                names.object(IndexName.class, name, catalog);
            } else if (lead.isAny("function", "aggregate")) {
                names.object(UserFunctions.class, name, catalog);
            }
        }
    }

    /**
     * True if the word is a keyword for a kind of object, as in {@code ON ROLE ada}, and not a table's name, as in
     * {@code ON role TO ada}.
     */
    private static boolean namesKind(List<Word> words, int at) {
        boolean nameFollows = at + 1 < words.size()
                && words.get(at + 1).isName()
                && !words.get(at + 1).isAny("to", "from", "of", "using", "with", "norecursive");
        return nameFollows
                && words.get(at)
                        .isAny(
                                "table",
                                "columnfamily",
                                "keyspace",
                                "type",
                                "index",
                                "function",
                                "aggregate",
                                "role",
                                "all");
    }
}
