package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds the syntax trees of columns, keys and options from ANTLR's parse trees. */
public final class TableBuilder {
    private final BuildContext tree;
    private final ExprBuilder values;

    public TableBuilder(BuildContext tree) {
        this.tree = tree;
        this.values = ExprBuilder.forTerms(tree);
    }

    /** Adds the column or primary key that one item of a {@code CREATE TABLE} defines. */
    public void element(TableElementContext node, List<Ddl.ColumnDefinition> columns, List<Ddl.PrimaryKey> keys) {
        if (node.columnDefinition() != null) {
            Ddl.ColumnDefinition column = column(node.columnDefinition(), node);
            columns.add(column);
            if (node.PRIMARY() != null) {
                Span words = tree.span(node.PRIMARY()).to(tree.span(node.KEY()));
                keys.add(new Ddl.PrimaryKey(List.of(column.name()), List.of(), true, words));
            }
            node.foreignConstraint().forEach(this::constraint);
        } else if (node.primaryKey() != null) {
            keys.add(key(node.primaryKey()));
        } else {
            tree.foreign(
                    node.foreignTableConstraint().FOREIGN() != null ? ForeignSyntax.FOREIGN_KEY : ForeignSyntax.UNIQUE,
                    node);
        }
    }

    /** Builds a column. {@code line} is its whole definition, including any {@code PRIMARY KEY} at the end. */
    Ddl.ColumnDefinition column(ColumnDefinitionContext node, ParserRuleContext line) {
        TypeRef type = values.type(node.type());
        node.foreignConstraint().forEach(this::constraint);
        return new Ddl.ColumnDefinition(
                tree.name(node.start),
                type,
                node.STATIC() != null,
                mask(node.mask()),
                tree.notes(tree.span(line), List.of()),
                tree.span(node));
    }

    Ddl.ColumnDefinition field(FieldContext node) {
        Span span = tree.span(node);
        return new Ddl.ColumnDefinition(
                tree.name(node.start), values.type(node.type()), false, null, tree.notes(span, List.of()), span);
    }

    private void constraint(ForeignConstraintContext node) {
        ForeignSyntax construct =
                switch (node.start.getType()) {
                    case CqmLexer.DEFAULT -> ForeignSyntax.COLUMN_DEFAULT;
                    case CqmLexer.UNIQUE -> ForeignSyntax.UNIQUE;
                    case CqmLexer.AUTO_INCREMENT -> ForeignSyntax.AUTO_INCREMENT;
                    case CqmLexer.REFERENCES -> ForeignSyntax.FOREIGN_KEY;
                    default -> ForeignSyntax.NOT_NULL;
                };
        tree.foreign(construct, node);
    }

    Ddl.@Nullable Mask mask(@Nullable MaskContext node) {
        if (node == null) {
            return null;
        }
        QualifiedName function = node.functionName() == null ? null : tree.qualified(node.functionName());
        return new Ddl.Mask(function, values.terms(node.terms()), tree.span(node));
    }

    Ddl.PrimaryKey key(PrimaryKeyContext node) {
        return new Ddl.PrimaryKey(
                node.first != null
                        ? List.of(tree.name(node.first))
                        : tree.names(node.columns(0).column()),
                node.clustering == null ? List.of() : tree.names(node.clustering.column()),
                false,
                tree.span(node));
    }

    Ddl.Properties properties(@Nullable PropertiesContext node) {
        if (node == null) {
            return Ddl.Properties.NONE;
        }
        List<OptionContext> options = new ArrayList<>();
        List<Ddl.Order> order = new ArrayList<>();
        Span compactStorage = null;
        for (PropertyContext property : node.property()) {
            if (property.option() != null) {
                options.add(property.option());
            }
            compactStorage = property.COMPACT() != null ? tree.span(property) : compactStorage;
            property.order()
                    .forEach(each ->
                            order.add(new Ddl.Order(tree.name(each.start), each.DESC() != null, tree.span(each))));
            tree.foreign(ForeignSyntax.GRAPH_LABEL, property.foreignLabel());
        }
        return new Ddl.Properties(options(options), List.copyOf(order), compactStorage);
    }

    List<Ddl.Option> options(@Nullable OptionListContext node) {
        return node == null ? List.of() : options(node.option());
    }

    private List<Ddl.Option> options(List<OptionContext> nodes) {
        return nodes.stream()
                .filter(node -> node.optionValue() != null)
                .map(node -> new Ddl.Option(tree.name(node.start), value(node.optionValue()), tree.span(node)))
                .toList();
    }

    private Expr value(OptionValueContext node) {
        if (ExprBuilder.isName(node) && TokenKinds.isKeyword(node.start.getType())) {
            // Cassandra accepts an unquoted keyword as text here, but no other word: memtable = default.
            return new Expr.Literal(Expr.Literal.Kind.STRING, node.getText(), tree.span(node));
        }
        Expr value = values.term(node.term());
        if (value instanceof Expr.MapOf map) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                requireWritten(entry.key());
                requireWritten(entry.value());
            }
        } else if (value instanceof Expr.FieldsOf fields) {
            tree.error(
                    SyntaxError.of(fields.entries().get(0).field().span(), "The keys of an option's map must be text.")
                            .withHelp("Put each key in single quotes."));
        } else if (!(value instanceof Expr.Hole
                || (value instanceof Expr.Literal literal && literal.kind() != Expr.Literal.Kind.NULL)
                || (value instanceof Expr.SetOf set && set.elements().isEmpty()))) {
            tree.error(value.span(), "An option's value must be a constant, or a map of constants.");
        }
        return value;
    }

    /**
     * Refuses a bind marker in an option's map. Nested maps and lists are accepted, because other databases use them;
     * each option's value is checked later.
     */
    private void requireWritten(Expr part) {
        if (part instanceof Expr.Marker) {
            tree.error(part.span(), "An option cannot hold a bind marker.");
        }
    }
}
