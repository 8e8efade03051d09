package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import org.antlr.v4.runtime.tree.ParseTree;

/** Converts ANTLR's parse tree of any CQL statement to cqm's syntax tree, by handing it to the builder for its kind. */
public final class StatementBuilder {
    private final BuildContext tree;

    public StatementBuilder(BuildContext tree) {
        this.tree = tree;
    }

    public Statement build(StatementContext statement) {
        Span span = tree.whole();
        ParseTree node = statement.getChild(statement.getChildCount() - 1);
        if (node instanceof SelectContext select) {
            return new DmlBuilder(tree).select(select);
        } else if (node instanceof ModificationContext modification) {
            return new DmlBuilder(tree).modification(modification);
        } else if (node instanceof BatchContext batch) {
            return new DmlBuilder(tree).batch(batch);
        } else if (node instanceof CreationContext creation) {
            return new DdlBuilder(tree).create(creation);
        } else if (node instanceof AlterationContext alteration) {
            return new DdlBuilder(tree).alter(alteration);
        } else if (node instanceof RemovalContext removal) {
            return new DdlBuilder(tree).drop(removal);
        } else if (node instanceof UseContext use) {
            return new Statement.Use(tree.name(use.keyspaceName()), span);
        } else if (node instanceof TruncateContext truncate) {
            return new Dml.Truncate(tree.qualified(truncate.tableName()), span);
        } else if (node instanceof AdministrationContext administration) {
            checkUserName(administration);
        } else if (node instanceof ForeignStatementContext foreign && foreign.foreignTemplate() == null) {
            tree.foreign(construct(foreign), span);
        }
        return new Statement.Administration(span);
    }

    private void checkUserName(AdministrationContext node) {
        if (node.USER() != null && node.role(0).start.getType() == CqmLexer.QUOTED) {
            tree.error(SyntaxError.of(tree.span(node.role(0)), "A user's name cannot be in double quotes.")
                    .withHelp("Use single quotes. Only a role's name can be in double quotes."));
        }
    }

    private static ForeignSyntax construct(ForeignStatementContext node) {
        if (node.PRUNE() != null) {
            return ForeignSyntax.PRUNE_VIEW;
        }
        return node.RESTORE() != null
                ? ForeignSyntax.RESTORE_TABLE
                : node.SEARCH() != null ? ForeignSyntax.SEARCH_INDEX : ForeignSyntax.SERVICE_LEVEL;
    }
}
