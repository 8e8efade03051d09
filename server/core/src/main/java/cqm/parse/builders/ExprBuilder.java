package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Expr.Literal;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the syntax trees of values, selectors and types from ANTLR's parse trees. */
final class ExprBuilder {
    private final BuildContext tree;
    /** True when building a selector, which may name columns. False when building a term, which may not. */
    private final boolean selecting;

    private ExprBuilder(BuildContext tree, boolean selecting) {
        this.tree = tree;
        this.selecting = selecting;
    }

    static ExprBuilder forTerms(BuildContext tree) {
        return new ExprBuilder(tree, false);
    }

    static ExprBuilder forSelectors(BuildContext tree) {
        return new ExprBuilder(tree, true);
    }

    Expr term(TermContext node) {
        return expression(node.expression());
    }

    List<Expr> terms(@Nullable TermsContext node) {
        return node == null ? List.of() : BuildContext.map(node.term(), this::term);
    }

    Expr expression(ExpressionContext node) {
        return node.getChildCount() == 1
                ? operand((OperandContext) node.getChild(0))
                : arithmetic(node.operand(), node.arithmetic());
    }

    /** Products bind tighter than sums, and both go from left to right. */
    Expr arithmetic(List<OperandContext> operands, List<ArithmeticContext> operators) {
        Expr sum = null;
        char sign = '+';
        Expr product = operand(operands.get(0));
        for (int i = 1; i < operands.size(); i++) {
            char operator = operators.get(i - 1).getText().charAt(0);
            Expr next = operand(operands.get(i));
            if (operator == '+' || operator == '-') {
                sum = combine(sum, sign, product);
                sign = operator;
                product = next;
            } else {
                product = combine(product, operator, next);
            }
        }
        return combine(sum, sign, product);
    }

    private static Expr combine(@Nullable Expr left, char operator, Expr right) {
        return left == null
                ? right
                : new Expr.Arithmetic(left, operator, right, left.span().to(right.span()));
    }

    private Expr operand(OperandContext node) {
        if (node.getChild(0) instanceof LiteralContext || node.getChild(0) instanceof MarkerContext) {
            return simple(node);
        }
        if (node.operand() != null) {
            if (!selecting && node.operand().operand() != null) {
                tree.error(
                        tree.span(node),
                        "A value can be negated only once. Put the inner value in brackets, as in `-(-1)`.");
            }
            return new Expr.Negation(operand(node.operand()), tree.span(node));
        }
        List<AccessContext> accesses = node.access();
        if (!selecting && !accesses.isEmpty() && node.start.getType() != CqmLexer.PLACEHOLDER) {
            tree.error(SyntaxError.of(tree.span(node), "A value cannot be taken from a field or an element.")
                    .withHelp("CQL compares and assigns only literals, bind markers and function results."));
        }
        if (!selecting && !accesses.isEmpty()) {
            return new Expr.Hole(tree.span(node));
        }
        Expr value = primary(node.primary());
        for (AccessContext access : accesses) {
            value = access(value, access);
        }
        return value;
    }

    private Expr access(Expr owner, AccessContext node) {
        Span span = owner.span().to(tree.span(node));
        if (node.fieldName() != null) {
            return new Expr.Field(owner, tree.name(node.fieldName()), span);
        }
        ExprBuilder keys = forTerms(tree);
        return node.RANGE() == null
                ? new Expr.Element(owner, keys.term(node.from), span)
                : new Expr.Slice(
                        owner,
                        node.from == null ? null : keys.term(node.from),
                        node.to == null ? null : keys.term(node.to),
                        span);
    }

    private Expr primary(PrimaryContext node) {
        Span span = tree.span(node);
        if (node instanceof ReferenceContext) {
            return reference(tree.name(node));
        } else if (node instanceof CallContext call) {
            return call(call);
        } else if (node instanceof TupleContext tuple) {
            return new Expr.TupleOf(expressions(tuple.expressions()), span);
        } else if (node instanceof ListContext list) {
            return new Expr.ListOf(expressions(list.expressions()), span);
        } else if (node instanceof BracesContext braces) {
            return braces(braces);
        } else if (node instanceof CastContext cast) {
            if (!selecting
                    && (cast.expression().getChildCount() > 1
                            || cast.expression().operand(0).operand() != null)) {
                tree.error(
                        tree.span(cast.expression()),
                        "Outside the `SELECT` list, `CAST` takes a single value. Put this expression in brackets.");
            }
            return new Expr.Cast(expression(cast.expression()), type(cast.type()), span);
        } else if (node instanceof HintContext hint) {
            Expr value = hint.primary() != null
                    ? primary(hint.primary())
                    : simple(hint.getChild(ParserRuleContext.class, 1));
            return new Expr.Hint(type(hint.type()), value, span);
        }
        tree.foreign(ForeignSyntax.SUBQUERY, span);
        return new Expr.Hole(span);
    }

    private List<Expr> expressions(@Nullable ExpressionsContext node) {
        return node == null ? List.of() : BuildContext.map(node.expression(), this::expression);
    }

    private Expr reference(Name name) {
        if (name.isTemplated() && !name.isQuoted()) {
            return new Expr.Hole(name.span());
        }
        if (selecting) {
            return new Expr.Column(name);
        }
        String string = Identifiers.string(name.exact());
        SyntaxError error = name.isQuoted()
                ? SyntaxError.of(name.span(), "Double quotes make a name, but a value is needed here.")
                        .withHelp("Text goes in single quotes.")
                : SyntaxError.of(name.span(), "`" + name.written() + "` is a name, but a value is needed here.")
                        .withHelp(
                                "Text goes in single quotes. A column cannot be compared with another, or copied to it.");
        tree.error(error.withRepair("Change to " + string, name.span(), string));
        return new Expr.Hole(name.span());
    }

    private Expr call(CallContext node) {
        QualifiedName function = tree.qualified(node.functionName());
        if (node.STAR() == null) {
            return new Expr.Call(function, expressions(node.expressions()), tree.span(node));
        }
        if (selecting
                && function.keyspace() == null
                && function.name().written().equalsIgnoreCase("count")) {
            return new Expr.CountAll(tree.span(node));
        }
        tree.error(tree.span(node.STAR()), "Only `count(*)` in a `SELECT` list can take `*`.");
        return new Expr.Hole(tree.span(node));
    }

    private Expr braces(BracesContext node) {
        Span span = tree.span(node);
        if (node.COLON() == null) {
            return new Expr.SetOf(BuildContext.map(node.expression(), this::expression), span);
        }
        List<List<ExpressionContext>> pairs = new ArrayList<>(List.of(node.expression()));
        node.entry().forEach(entry -> pairs.add(entry.expression()));
        if (pairs.stream().allMatch(pair -> isName(pair.get(0)))) {
            return new Expr.FieldsOf(
                    BuildContext.map(
                            pairs, pair -> new Expr.FieldsOf.Entry(tree.name(pair.get(0)), expression(pair.get(1)))),
                    span);
        }
        return new Expr.MapOf(
                BuildContext.map(pairs, pair -> new Expr.MapOf.Entry(expression(pair.get(0)), expression(pair.get(1)))),
                span);
    }

    /** True if the node is one name and nothing else. */
    static boolean isName(ParserRuleContext node) {
        int type = node.start.getType();
        return node.start.equals(node.stop)
                && TokenKinds.isWord(type)
                && !TokenKinds.isReserved(type)
                && type != CqmLexer.PLACEHOLDER;
    }

    /** Builds the value of any grammar rule that matches a literal, a bind marker or a placeholder. */
    Expr simple(ParserRuleContext node) {
        Span span = tree.span(node);
        return switch (node.start.getType()) {
            case CqmLexer.QUESTION -> new Expr.Marker(null, span);
            case CqmLexer.COLON -> new Expr.Marker(tree.name(node.stop), span);
            case CqmLexer.PLACEHOLDER -> new Expr.Hole(span);
            case CqmLexer.MINUS ->
                new Literal(Literal.Kind.FLOAT, "-" + literal(node.stop).text(), span);
            default -> literal(node.start);
        };
    }

    Literal literal(Token token) {
        Span span = tree.span(token);
        String written = token.getType() == CqmLexer.NAN
                ? "NaN"
                : token.getType() == CqmLexer.INFINITY ? "Infinity" : span.in(tree.text());
        Literal.Kind kind =
                switch (token.getType()) {
                    case CqmLexer.STRING -> Literal.Kind.STRING;
                    case CqmLexer.INTEGER -> Literal.Kind.INTEGER;
                    case CqmLexer.UUID -> Literal.Kind.UUID;
                    case CqmLexer.BLOB -> Literal.Kind.BLOB;
                    case CqmLexer.DURATION -> Literal.Kind.DURATION;
                    case CqmLexer.TRUE, CqmLexer.FALSE -> Literal.Kind.BOOLEAN;
                    case CqmLexer.NULL -> Literal.Kind.NULL;
                    default -> Literal.Kind.FLOAT;
                };
        return new Literal(kind, kind == Literal.Kind.STRING ? unquote(written) : written, span);
    }

    private static String unquote(String string) {
        return string.startsWith("$$")
                ? string.substring(2, string.length() - 2)
                : string.substring(1, string.length() - 1).replace("''", "'");
    }

    /** Builds the list after {@code IN}. */
    Expr inValues(InValuesContext node) {
        if (node.foreignSubquery() != null) {
            tree.foreign(ForeignSyntax.SUBQUERY, node);
            return new Expr.Hole(tree.span(node));
        }
        return node.LPAREN() == null ? simple(node) : new Expr.TupleOf(terms(node.terms()), tree.span(node));
    }

    TypeRef type(TypeContext node) {
        Span span = tree.span(node);
        if (node.STRING() != null) {
            return new TypeRef.Custom(literal(node.start).text(), span);
        }
        tree.foreign(ForeignSyntax.TYPE_LENGTH, node.foreignLength());
        QualifiedName name = tree.qualified(node.typeName());
        return name.name().isTemplated()
                ? new TypeRef.Unknown(span)
                : new TypeRef.Named(name, BuildContext.map(node.typeArgument(), this::typeArgument), span);
    }

    private TypeRef typeArgument(TypeArgumentContext node) {
        return node.type() != null ? type(node.type()) : new TypeRef.Dimension(node.getText(), tree.span(node));
    }
}
