package cqm.parse.recovery;

import static cqm.grammar.CqmLexer.*;

import cqm.grammar.CqmParser;
import cqm.parse.builders.BuildContext;
import cqm.parse.builders.DeclarationBuilder;
import cqm.parse.builders.TableBuilder;
import cqm.parse.grammar.GrammarRunner;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import cqm.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Recovers the name of a definition that does not parse, and each column or member that parses by itself. One typo then
 * gives one error, and the statements that use the definition are still checked.
 */
public final class ErrorRecovery {
    private final BuildContext tree;
    private final GrammarRunner grammar;
    private final List<Token> tokens;
    private int at;

    public ErrorRecovery(BuildContext tree, GrammarRunner grammar, List<Token> tokens) {
        this.tree = tree;
        this.grammar = grammar;
        this.tokens = tokens;
    }

    public Statement statement() {
        while (type(at) == FACT) {
            at++;
        }
        Statement saved = type(at) == CREATE ? creation() : declaration();
        return saved == null ? new Statement.Broken(tree.whole()) : saved;
    }

    private @Nullable Statement creation() {
        at += type(at + 1) == MATERIALIZED ? 2 : 1;
        int kind = type(at++);
        while (type(at) == IF || type(at) == NOT || type(at) == EXISTS) {
            at++;
        }
        if (!TokenKinds.isWord(type(at)) || (kind != TABLE && kind != COLUMNFAMILY && kind != VIEW && kind != TYPE)) {
            return null;
        }
        boolean qualified = type(at + 1) == DOT && TokenKinds.isWord(type(at + 2));
        QualifiedName name = new QualifiedName(
                qualified ? tree.name(tokens.get(at)) : null, tree.name(tokens.get(qualified ? at + 2 : at)));
        TableBuilder tables = new TableBuilder(tree);
        List<Ddl.ColumnDefinition> columns = new ArrayList<>();
        List<Ddl.PrimaryKey> keys = new ArrayList<>();
        for (List<Token> item : kind == VIEW ? List.<List<Token>>of() : items(LPAREN)) {
            CqmParser.TableElementContext element = grammar.parse(item, CqmParser::tableElement);
            if (element != null) {
                tables.element(element, columns, keys);
            } else if (TokenKinds.isWord(item.get(0).getType()) && item.get(0).getType() != PRIMARY) {
                Name column = tree.name(item.get(0));
                columns.add(new Ddl.ColumnDefinition(
                        column, new TypeRef.Unknown(column.span()), false, null, Annotations.NONE, column.span()));
            }
        }
        return kind == TYPE
                ? new Ddl.CreateType(name, true, List.copyOf(columns), tree.whole())
                : new Ddl.CreateTable(
                        name,
                        true,
                        List.copyOf(columns),
                        List.copyOf(keys),
                        tree.whole(),
                        Ddl.Properties.NONE,
                        tree.whole());
    }

    private @Nullable Statement declaration() {
        if (!TokenKinds.isWord(type(at + 1))) {
            return null;
        }
        Name name = tree.name(tokens.get(at + 1));
        return switch (type(at)) {
            case ENTITY, RELATIONSHIP -> modelType(name);
            case QUERY -> new Declaration.Query(name, wordAfter(USING), null, tree.whole());
            case WRITE -> new Declaration.Write(name, List.of(), tree.whole());
            case WORKFLOW -> new Declaration.Workflow(name, List.of(), tree.whole());
            default -> null;
        };
    }

    private Statement modelType(Name name) {
        DeclarationBuilder builder = new DeclarationBuilder(tree);
        List<Declaration.Member> members = new ArrayList<>();
        for (List<Token> item : items(LBRACE)) {
            CqmParser.LineContext line = grammar.parse(item, CqmParser::line);
            if (line != null) {
                builder.line(line, members);
            } else if (TokenKinds.isWord(item.get(0).getType())) {
                Name member = tree.name(item.get(0));
                members.add(new Declaration.Member(
                        member, null, new TypeRef.Unknown(member.span()), Annotations.NONE, member.span()));
            }
        }
        return new Declaration.Type(
                name, type(at) == RELATIONSHIP, wordAfter(EXTENDS), List.copyOf(members), tree.whole());
    }

    private @Nullable Name wordAfter(int keyword) {
        return type(at + 2) == keyword && TokenKinds.isWord(type(at + 3)) ? tree.name(tokens.get(at + 3)) : null;
    }

    /** The non-empty items of the list that the first {@code opening} bracket starts. */
    private List<List<Token>> items(int opening) {
        int start = at;
        while (start < tokens.size() && type(start) != opening) {
            start++;
        }
        List<List<Token>> items = new ArrayList<>();
        int depth = 0;
        for (int end = ++start; end <= tokens.size() && depth >= 0; end++) {
            int type = type(end);
            depth = type == NEWLINE
                    ? 0
                    : depth + (type == LT ? 1 : type == GT && depth > 0 ? -1 : TokenKinds.nesting(type));
            if (depth < 0 || type == EOF || (depth == 0 && (type == COMMA || type == NEWLINE || type == SEMICOLON))) {
                if (start < end) {
                    items.add(tokens.subList(start, end));
                }
                start = end + 1;
            }
        }
        return items;
    }

    private int type(int index) {
        return index < tokens.size() ? tokens.get(index).getType() : EOF;
    }
}
