package cqm.parse.layout;

import static cqm.grammar.CqmLexer.*;

import cqm.grammar.CqmParser;
import cqm.grammar.CqmParser.*;
import cqm.parse.grammar.GrammarRunner;
import cqm.parse.layout.LayoutToken.Kind;
import cqm.parse.layout.LayoutToken.Role;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.source.Language;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Walks a statement's parse tree, and gives each token the layout role that the formatter needs. */
final class LayoutRoles {
    private final List<LayoutToken> lexemes = new ArrayList<>();
    private boolean isOpaque;
    /** The level of the statement or row that is being read. */
    private int level;
    // This field and the next two describe the next token. They are set before that token is reached.
    private Role nextRole = Role.NONE;
    private int nextLevel;
    private boolean nextAttached;
    private int previousEnd = -1;
    private boolean isAfterSign;
    private boolean isAfterPlaceholder;

    private LayoutRoles() {}

    static @Nullable List<LayoutToken> of(List<Token> tokens, Language language) {
        ParserRuleContext unit =
                new GrammarRunner().parse(tokens, language == Language.CQM ? CqmParser::cqmUnit : CqmParser::cqlUnit);
        if (unit == null) {
            return null;
        }
        LayoutRoles roles = new LayoutRoles();
        roles.read(unit);
        return roles.isOpaque ? null : roles.lexemes;
    }

    private void read(ParserRuleContext node) {
        int outer = level;
        enter(node, node.getParent());
        for (int i = 0; i < node.getChildCount(); i++) {
            ParseTree child = node.getChild(i);
            if (child instanceof ParserRuleContext rule) {
                read(rule);
            } else {
                Token token = ((TerminalNode) child).getSymbol();
                if (token.getType() != NEWLINE && token.getType() != Token.EOF) {
                    mark(token, node, i);
                    add(token, node, i);
                }
            }
        }
        level = outer;
    }

    private void starts(Role role, int depth) {
        nextRole = role;
        nextLevel = depth;
    }

    private void enter(ParserRuleContext node, @Nullable ParserRuleContext parent) {
        switch (node.getRuleIndex()) {
            case CqmParser.RULE_foreignRest, CqmParser.RULE_foreignLabel, CqmParser.RULE_foreignTags -> isOpaque = true;
            case CqmParser.RULE_tableElement, CqmParser.RULE_line, CqmParser.RULE_query -> starts(Role.ROW, ++level);
            case CqmParser.RULE_modification -> {
                if (parent instanceof BatchContext) {
                    starts(Role.ROW, ++level);
                }
            }
            case CqmParser.RULE_field -> {
                if (parent instanceof CreateTypeContext) {
                    starts(Role.ROW, 1);
                }
            }
            case CqmParser.RULE_type -> {
                ParserRuleContext owner = parent == null ? null : parent.getParent();
                if (owner instanceof CreateTypeContext
                        || (owner instanceof TableElementContext && parent instanceof ColumnDefinitionContext)) {
                    starts(Role.TYPE, 0);
                }
            }
            case CqmParser.RULE_end, CqmParser.RULE_memberType -> {
                if (parent instanceof MemberContext member && node.equals(member.getChild(1))) {
                    starts(Role.TYPE, 0);
                }
            }
            case CqmParser.RULE_declaration -> starts(Role.ROW, 0);
            case CqmParser.RULE_change, CqmParser.RULE_chain -> starts(Role.CLAUSE, ++level);
            case CqmParser.RULE_where,
                    CqmParser.RULE_groupBy,
                    CqmParser.RULE_orderBy,
                    CqmParser.RULE_allowFiltering,
                    CqmParser.RULE_conditions -> starts(Role.CLAUSE, parent instanceof CreateViewContext ? 1 : level);
            case CqmParser.RULE_using, CqmParser.RULE_ifNotExists -> {
                if (parent instanceof InsertContext) {
                    starts(Role.CLAUSE, level);
                }
            }
            case CqmParser.RULE_primaryKey, CqmParser.RULE_properties -> {
                if (parent instanceof CreateViewContext) {
                    starts(Role.CLAUSE, 1);
                }
            }
            case CqmParser.RULE_tableChange, CqmParser.RULE_typeChange -> starts(Role.CLAUSE, 1);
            case CqmParser.RULE_join, CqmParser.RULE_foreignJoin, CqmParser.RULE_foreignOr -> starts(Role.LINK, 0);
            case CqmParser.RULE_selection, CqmParser.RULE_item, CqmParser.RULE_assignment -> starts(Role.ITEM, 0);
            default -> {}
        }
    }

    /** Sets the role of a keyword or bracket, which depends on the grammar rule that contains it. */
    private void mark(Token token, ParserRuleContext rule, int index) {
        int type = token.getType();
        if (type == AND) {
            and(rule);
        } else if (type == ARROW) {
            starts(Role.LINK, 0);
        } else if (type == FACT) {
            if (rule instanceof MemberContext && rule.getChild(index - 1) instanceof MemberTypeContext) {
                starts(Role.FACTS, 0);
            } else if (rule instanceof CqmUnitContext) {
                starts(Role.HEADING, 0);
            }
        } else if (type == APPLY ? rule instanceof BatchContext : isBlock(type, rule) && TokenKinds.nesting(type) < 0) {
            boolean mayShareLine =
                    rule instanceof WriteDeclarationContext || rule instanceof WorkflowDeclarationContext;
            starts(mayShareLine ? Role.CLAUSE : Role.BLOCK_END, 0);
        } else if (startsClause(type, rule, index)) {
            starts(Role.CLAUSE, rule instanceof CreationContext || rule instanceof AlterationContext ? 1 : level);
        }
    }

    private void and(ParserRuleContext rule) {
        if (rule instanceof PropertiesContext && rule.getParent() instanceof CreateTableContext) {
            starts(Role.ROW, 1);
        } else if (rule instanceof PropertiesContext || rule instanceof OptionListContext) {
            starts(Role.CLAUSE, 1);
        } else if (!(rule instanceof WordContext
                || rule instanceof CriterionContext
                || rule instanceof ForeignTestContext)) {
            starts(Role.LINK, 0);
        }
    }

    private static boolean startsClause(int type, ParserRuleContext rule, int index) {
        if (rule instanceof CreateFunctionContext) {
            return type == RETURNS || type == CALLED || type == LANGUAGE || type == AS;
        }
        if (rule instanceof CreationContext || rule instanceof AlterationContext) {
            return switch (type) {
                case WITH, ON, USING, SELECT, FROM, SFUNC, STYPE, FINALFUNC, INITCOND -> true;
                default -> false;
            };
        }
        if (rule instanceof SelectContext || rule instanceof QueryContext) {
            return switch (type) {
                case FROM, WHERE, GROUP, BUCKET, ORDER, PER -> true;
                case PARTITION -> rule instanceof QueryContext;
                case LIMIT -> !(rule.getChild(index - 1) instanceof TerminalNode);
                default -> false;
            };
        }
        return rule instanceof InsertContext ? type == VALUES : rule instanceof UpdateContext && type == SET;
    }

    private static boolean isBlock(int type, ParserRuleContext rule) {
        return TokenKinds.nesting(type) != 0
                && (rule instanceof DeclarationContext
                        || rule instanceof CreateTableContext
                        || rule instanceof CreateTypeContext);
    }

    private void add(Token token, ParserRuleContext rule, int index) {
        int type = token.getType();
        Kind kind = kind(type, rule);
        // Keep these touching: a space would split a sign from its number, or a value that a placeholder is part of.
        boolean keepsTouching =
                (isAfterSign || (type == MINUS && rule instanceof ArithmeticContext && isAfterPlaceholder))
                        && token.getStartIndex() == previousEnd;
        boolean attached = nextAttached || keepsTouching || attaches(type, kind, rule, index);
        Role role = kind == Kind.CLOSE || kind == Kind.COMMA ? Role.NONE : nextRole;
        lexemes.add(new LayoutToken(
                new Span(token.getStartIndex(), TokenKinds.end(token)), kind, role, attached, nextLevel));

        boolean opensList = kind == Kind.OPEN || (type == COMMA && !(rule instanceof TypeContext));
        starts(opensList || (type == WHERE && !(rule instanceof WordContext)) ? Role.ITEM : Role.NONE, 0);
        nextAttached = kind == Kind.OPEN
                || type == DOT
                || type == RANGE
                || (type == LT && (rule instanceof TypeContext || rule instanceof ForeignTestContext))
                || (type == COLON && index == 0);
        isAfterSign =
                type == MINUS && (keepsTouching || rule instanceof OperandContext || rule instanceof LiteralContext);
        isAfterPlaceholder = type == PLACEHOLDER;
        previousEnd = TokenKinds.end(token);
    }

    private static Kind kind(int type, ParserRuleContext rule) {
        int nesting = isBlock(type, rule) ? 0 : TokenKinds.nesting(type);
        if (nesting != 0) {
            return nesting > 0 ? Kind.OPEN : Kind.CLOSE;
        }
        return type == COMMA ? Kind.COMMA : type == SEMICOLON ? Kind.SEMICOLON : Kind.OTHER;
    }

    private static boolean attaches(int type, Kind kind, ParserRuleContext rule, int index) {
        return switch (type) {
            case COMMA, SEMICOLON, DOT, RANGE -> true;
            case COLON -> index > 0;
            case LT, GT -> rule instanceof TypeContext;
            case LBRACKET -> rule instanceof SubjectContext || rule instanceof AccessContext;
            case LPAREN ->
                rule instanceof CallContext
                        || rule instanceof CastContext
                        || rule instanceof IndexTargetContext
                        || rule instanceof MaskContext
                        || rule instanceof SignatureContext
                        || rule instanceof CreateFunctionContext
                        || rule instanceof ForeignLengthContext
                        || rule instanceof ItemContext
                        || rule instanceof BucketContext
                        || (rule instanceof RelationContext && index > 0);
            default -> kind == Kind.CLOSE;
        };
    }
}
