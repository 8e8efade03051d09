package cqm.parse;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.Construct;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Name;
import cqm.syntax.Operator;
import cqm.syntax.Relation;
import cqm.syntax.Subject;
import cqm.syntax.SyntaxError;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the conditions after {@code WHERE} and {@code IF}. */
final class RelationBuilder {
    private final Tree tree;
    private final ExprBuilder values;

    RelationBuilder(Tree tree) {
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

    Subject.Single subject(SubjectContext node) {
        Name column = tree.name(node.start);
        if (node.getChildCount() == 1) {
            return new Subject.Whole(column);
        }
        return node.term() != null
                ? new Subject.Element(column, values.term(node.term()), tree.span(node))
                : new Subject.Field(column, tree.name(node.fieldName()), tree.span(node));
    }

    private void add(RelationsContext node, List<Relation> built) {
        tree.foreign(Construct.OR, node.foreignOr(0));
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
            Subject subject =
                    node.TOKEN() != null ? new Subject.Token(columns, written) : new Subject.Tuple(columns, written);
            add(subject, node.test(), span, built);
        } else if (node.relations() != null) {
            if (node.relations().AND(0) != null && node.relations().foreignOr(0) == null) {
                tree.foreign(Construct.GROUPED_CONDITIONS, span);
            }
            add(node.relations(), built);
        } else if (node.indexName() != null) {
            Name index = tree.name(node.indexName().stop);
            built.add(new Relation(
                    new Subject.CustomIndex(index, index.span()), Operator.EQUAL, values.term(node.term()), span));
        } else {
            tree.foreign(Construct.NOT, node.foreignNot());
            add(node.relation(), built);
        }
    }

    private void add(Subject subject, TestContext test, Span span, List<Relation> built) {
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

    private static boolean fits(Subject subject, Operator operator) {
        return switch (operator) {
            case IN -> !(subject instanceof Subject.Token);
            case CONTAINS, CONTAINS_KEY, LIKE, IS_NOT ->
                subject instanceof Subject.Whole || subject instanceof Subject.Field;
            default -> true;
        };
    }

    private void addForeign(Subject subject, ForeignTestContext test, Span span, List<Relation> built) {
        switch (test.start.getType()) {
            case CqmLexer.BETWEEN -> {
                tree.foreign(Construct.BETWEEN, span);
                built.add(new Relation(subject, Operator.AT_LEAST, values.term(test.term(0)), span));
                built.add(new Relation(subject, Operator.AT_MOST, values.term(test.term(1)), span));
            }
            case CqmLexer.LT -> {
                tree.foreign(Construct.ANGLE_NOT_EQUAL, tree.span(test.LT()).to(tree.span(test.GT())));
                built.add(new Relation(subject, Operator.NOT_EQUAL, values.term(test.term(0)), span));
            }
            case CqmLexer.NOT -> tree.foreign(Construct.NOT_IN, span);
            default -> tree.foreign(Construct.IS_NULL, span);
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
