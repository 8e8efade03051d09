package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.names.Name;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the syntax trees of the conditions after {@code WHERE} and {@code IF} from ANTLR's parse trees. */
final class RelationBuilder {
    private final BuildContext tree;
    private final ExprBuilder values;

    RelationBuilder(BuildContext tree) {
        this.tree = tree;
        this.values = ExprBuilder.forTerms(tree);
    }

    List<Relation> where(@Nullable WhereContext node) {
        if (node == null) {
            return List.of();
        }
        List<Relation> built = new ArrayList<>();
        add(node.relations(), built);
        return List.copyOf(built);
    }

    Dml.Conditions conditions(@Nullable ConditionsContext node) {
        if (node == null) {
            return Dml.Conditions.NONE;
        }
        List<Relation> built = new ArrayList<>();
        for (ConditionContext condition : node.condition()) {
            TestContext test = condition.test();
            if (test.start.getType() == CqmLexer.LIKE || (test.start.getType() == CqmLexer.IS && test.NOT() != null)) {
                tree.error(SyntaxError.of(
                                tree.span(test),
                                "A condition after `IF` cannot use `"
                                        + operator(test.start).cql() + "`.")
                        .withHelp("It can use =, !=, <, <=, >, >=, IN and CONTAINS."));
            }
            add(subject(condition.subject()), test, tree.span(condition), built);
        }
        return new Dml.Conditions(List.copyOf(built), tree.span(node));
    }

    ColumnReference.Single subject(SubjectContext node) {
        Name column = tree.name(node.start);
        if (node.getChildCount() == 1) {
            return new ColumnReference.Whole(column);
        }
        return node.term() != null
                ? new ColumnReference.Element(column, values.term(node.term()), tree.span(node))
                : new ColumnReference.Field(column, tree.name(node.fieldName()), tree.span(node));
    }

    private void add(RelationsContext node, List<Relation> built) {
        tree.foreign(ForeignSyntax.OR, node.foreignOr(0));
        for (RelationContext relation : node.relation()) {
            add(relation, built);
        }
    }

    private void add(RelationContext node, List<Relation> built) {
        Span span = tree.span(node);
        if (node.subject() != null) {
            add(subject(node.subject()), node.test(), span, built);
        } else if (node.columns() != null) {
            List<Name> columns = tree.names(node.columns().column());
            Span written = span.to(tree.span(node.RPAREN()));
            ColumnReference subject = node.TOKEN() != null
                    ? new ColumnReference.Token(columns, written)
                    : new ColumnReference.Tuple(columns, written);
            add(subject, node.test(), span, built);
        } else if (node.relations() != null) {
            if (node.relations().AND(0) != null && node.relations().foreignOr(0) == null) {
                tree.foreign(ForeignSyntax.GROUPED_CONDITIONS, span);
            }
            add(node.relations(), built);
        } else if (node.indexName() != null) {
            Name index = tree.name(node.indexName().stop);
            built.add(new Relation(
                    new ColumnReference.CustomIndex(index, index.span()),
                    Operator.EQUAL,
                    values.term(node.term()),
                    span));
        } else {
            tree.foreign(ForeignSyntax.NOT, node.foreignNot());
            add(node.relation(), built);
        }
    }

    private void add(ColumnReference subject, TestContext test, Span span, List<Relation> built) {
        if (test.operator == null) {
            addForeign(subject, test.foreignTest(), span, built);
            return;
        }
        Operator operator = test.operator.getType() == CqmLexer.CONTAINS && test.KEY() != null
                ? Operator.CONTAINS_KEY
                : operator(test.operator);
        if (!fits(subject, operator)) {
            tree.error(
                    tree.span(test.operator),
                    "`" + operator.cql() + "` cannot follow `" + subject.span().in(tree.text()) + "`.");
        }
        Expr value =
                switch (operator) {
                    case IN -> values.inValues(test.inValues());
                    case IS_NOT -> values.literal(test.stop);
                    default -> values.term(test.term());
                };
        built.add(new Relation(subject, operator, value, span));
    }

    private static boolean fits(ColumnReference subject, Operator operator) {
        return switch (operator) {
            case IN -> !(subject instanceof ColumnReference.Token);
            case CONTAINS, CONTAINS_KEY, LIKE, IS_NOT ->
                subject instanceof ColumnReference.Whole || subject instanceof ColumnReference.Field;
            default -> true;
        };
    }

    private void addForeign(ColumnReference subject, ForeignTestContext test, Span span, List<Relation> built) {
        switch (test.start.getType()) {
            case CqmLexer.BETWEEN -> {
                tree.foreign(ForeignSyntax.BETWEEN, span);
                built.add(new Relation(subject, Operator.AT_LEAST, values.term(test.term(0)), span));
                built.add(new Relation(subject, Operator.AT_MOST, values.term(test.term(1)), span));
            }
            case CqmLexer.LT -> {
                tree.foreign(ForeignSyntax.ANGLE_NOT_EQUAL, tree.span(test.LT()).to(tree.span(test.GT())));
                built.add(new Relation(subject, Operator.NOT_EQUAL, values.term(test.term(0)), span));
            }
            case CqmLexer.NOT -> tree.foreign(ForeignSyntax.NOT_IN, span);
            default -> tree.foreign(ForeignSyntax.IS_NULL, span);
        }
    }

    static Operator operator(Token token) {
        return switch (token.getType()) {
            case CqmLexer.EQ -> Operator.EQUAL;
            case CqmLexer.NE -> Operator.NOT_EQUAL;
            case CqmLexer.LT -> Operator.LESS;
            case CqmLexer.LE -> Operator.AT_MOST;
            case CqmLexer.GT -> Operator.GREATER;
            case CqmLexer.GE -> Operator.AT_LEAST;
            case CqmLexer.IN -> Operator.IN;
            case CqmLexer.CONTAINS -> Operator.CONTAINS;
            case CqmLexer.LIKE -> Operator.LIKE;
            default -> Operator.IS_NOT;
        };
    }
}
