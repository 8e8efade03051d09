package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Dml.Assignment;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the syntax trees of reads and writes from ANTLR's parse trees. */
final class DmlBuilder {
    private final BuildContext tree;
    private final ExprBuilder values;
    private final ExprBuilder selectors;
    private final RelationBuilder relations;

    DmlBuilder(BuildContext tree) {
        this.tree = tree;
        this.values = ExprBuilder.forTerms(tree);
        this.selectors = ExprBuilder.forSelectors(tree);
        this.relations = new RelationBuilder(tree);
    }

    Dml.Select select(SelectContext node) {
        QualifiedName table = tree.qualified(node.tableName());
        ForeignSourcesContext sources = node.foreignSources();
        if (sources != null) {
            // Joins and aliases change what the names refer to, so the rest of the statement is not checked.
            List<ForeignJoinContext> joins = sources.foreignJoin();
            tree.foreign(
                    joins.isEmpty() ? ForeignSyntax.TABLE_ALIAS : ForeignSyntax.JOIN,
                    joins.isEmpty()
                            ? tree.span(sources)
                            : tree.span(joins.get(0))
                                    .to(tree.span(joins.get(joins.size() - 1).tableName())));
            return plain(List.of(), tree.span(node.selection()), table, List.of(), tree.span(node));
        }
        GroupByContext groupBy = node.groupBy();
        OrderByContext orderBy = node.orderBy();
        AllowFilteringContext allowFiltering = node.allowFiltering();
        Dml.Select select = new Dml.Select(
                node.JSON() != null,
                node.DISTINCT() != null,
                selectors(node.selection()),
                tree.span(node.selection()),
                table,
                relations.where(node.where()),
                groupBy == null ? List.of() : BuildContext.map(groupBy.expression(), selectors::expression),
                orderBy == null ? List.of() : BuildContext.map(orderBy.ordering(), this::ordering),
                node.perPartition == null ? null : values.simple(node.perPartition),
                node.limit == null ? null : values.simple(node.limit),
                allowFiltering == null ? null : tree.span(allowFiltering),
                tree.span(node));
        tree.foreign(ForeignSyntax.HAVING, groupBy == null ? null : groupBy.foreignHaving());
        tree.foreign(ForeignSyntax.OFFSET, node.foreignOffset());
        for (ForeignTailContext tail : node.foreignTail()) {
            tree.foreign(
                    tail.UNION() != null
                            ? ForeignSyntax.UNION
                            : tail.BYPASS() != null ? ForeignSyntax.BYPASS_CACHE : ForeignSyntax.USING_TIMEOUT,
                    tail);
        }
        return select;
    }

    /** The query of a materialized view. */
    Dml.Select select(CreateViewContext node) {
        Span span = tree.span(node.SELECT()).to(tree.span(node.where() == null ? node.tableName() : node.where()));
        return plain(
                selectors(node.selection()),
                tree.span(node.selection()),
                tree.qualified(node.tableName()),
                relations.where(node.where()),
                span);
    }

    private static Dml.Select plain(
            List<Dml.Selector> selected, Span selection, QualifiedName table, List<Relation> where, Span span) {
        return new Dml.Select(
                false, false, selected, selection, table, where, List.of(), List.of(), null, null, null, span);
    }

    private List<Dml.Selector> selectors(SelectionContext node) {
        return BuildContext.map(node.selector(), selector -> {
            if (selector.expression() == null) {
                tree.foreign(ForeignSyntax.TABLE_ALIAS, selector);
                return new Dml.Selector(new Expr.Hole(tree.span(selector)), null);
            }
            return new Dml.Selector(selectors.expression(selector.expression()), tree.optionalName(selector.newName()));
        });
    }

    private Dml.Ordering ordering(OrderingContext node) {
        tree.foreign(ForeignSyntax.TABLE_ALIAS, node.foreignQualifier());
        return new Dml.Ordering(
                tree.name(node.column()),
                node.term() == null ? null : values.term(node.term()),
                node.DESC() != null,
                tree.span(node));
    }

    Dml.Batch batch(BatchContext node) {
        Dml.Batch.Kind kind = node.UNLOGGED() != null
                ? Dml.Batch.Kind.UNLOGGED
                : node.COUNTER() != null ? Dml.Batch.Kind.COUNTER : Dml.Batch.Kind.LOGGED;
        return new Dml.Batch(
                kind, using(node.using()), BuildContext.map(node.modification(), this::modification), tree.span(node));
    }

    Dml.Modification modification(ModificationContext node) {
        if (node.insert() != null) {
            return insert(node.insert());
        }
        return node.update() != null ? update(node.update()) : delete(node.delete());
    }

    private Dml.Insert insert(InsertContext node) {
        tree.foreign(ForeignSyntax.MULTI_ROW_INSERT, node.foreignRows());
        return new Dml.Insert(
                tree.qualified(node.tableName()),
                node.columns() == null ? List.of() : tree.names(node.columns().column()),
                values.terms(node.terms()),
                node.json() == null ? null : values.simple(node.json()),
                node.ifNotExists() == null
                        ? Dml.Conditions.NONE
                        : new Dml.Conditions(List.of(), tree.span(node.ifNotExists())),
                using(node.using()),
                tree.span(node));
    }

    private Dml.Update update(UpdateContext node) {
        return new Dml.Update(
                tree.qualified(node.tableName()),
                using(node.using()),
                BuildContext.map(node.assignment(), this::assignment),
                relations.where(node.where()),
                relations.conditions(node.conditions()),
                tree.span(node));
    }

    private Dml.Delete delete(DeleteContext node) {
        Dml.Using using = using(node.using());
        if (using.ttl() != null) {
            tree.error(tree.span(node.using()), "A `DELETE` takes no TTL, only `USING TIMESTAMP`.");
        }
        return new Dml.Delete(
                BuildContext.map(node.subject(), relations::subject),
                tree.qualified(node.tableName()),
                using,
                relations.where(node.where()),
                relations.conditions(node.conditions()),
                tree.span(node));
    }

    private Dml.Using using(@Nullable UsingContext node) {
        if (node == null) {
            return Dml.Using.NOTHING;
        }
        Expr ttl = null;
        Expr timestamp = null;
        for (UsageContext usage : node.usage()) {
            tree.foreign(ForeignSyntax.USING_TIMEOUT, usage.foreignTimeout());
            ttl = usage.TTL() != null ? values.simple(usage.count()) : ttl;
            timestamp = usage.TIMESTAMP() != null ? values.simple(usage.count()) : timestamp;
        }
        return new Dml.Using(ttl, timestamp);
    }

    private Assignment assignment(AssignmentContext node) {
        ColumnReference.Single subject = relations.subject(node.subject());
        Span span = tree.span(node);
        Assignment written = assigned(subject, node.assigned(), span);
        boolean shorthand = node.operator.getType() != CqmLexer.EQ;
        if (shorthand && written.kind() != Assignment.Kind.SET) {
            tree.error(tree.span(node.assigned()), "Only a value can follow `" + node.operator.getText() + "`.");
        } else if ((shorthand || written.kind() != Assignment.Kind.SET)
                && !(subject instanceof ColumnReference.Whole)) {
            tree.error(span, "An element or a field can only be set to a value, not added to.");
        }
        Assignment.Kind kind =
                node.operator.getType() == CqmLexer.PLUS_EQ ? Assignment.Kind.ADD : Assignment.Kind.SUBTRACT;
        return shorthand ? new Assignment(subject, kind, null, written.value(), span) : written;
    }

    private Assignment assigned(ColumnReference.Single subject, AssignedContext node, Span span) {
        if (node.column() != null) {
            if (node.start.getType() == CqmLexer.PLACEHOLDER
                    && !tree.name(node.start).value().equals(subject.column().value())) {
                return new Assignment(subject, Assignment.Kind.SET, null, new Expr.Hole(tree.span(node)), span);
            }
            Name operand = sameColumn(subject, tree.name(node.column()));
            if (node.sign != null) {
                Assignment.Kind kind =
                        node.sign.getType() == CqmLexer.PLUS ? Assignment.Kind.ADD : Assignment.Kind.SUBTRACT;
                return new Assignment(subject, kind, operand, values.term(node.term()), span);
            }

            return new Assignment(subject, Assignment.Kind.ADD, operand, values.literal(node.stop), span);
        }
        ExpressionContext sum = node.term().expression();
        List<OperandContext> operands = sum.operand();
        int last = operands.size() - 1;
        if (last > 0
                && ExprBuilder.isName(operands.get(last))
                && sum.arithmetic(last - 1).PLUS() != null) {
            Name operand = sameColumn(subject, tree.name(operands.get(last)));
            Expr front = values.arithmetic(operands.subList(0, last), sum.arithmetic());
            return new Assignment(subject, Assignment.Kind.PREPEND, operand, front, span);
        }
        return new Assignment(subject, Assignment.Kind.SET, null, values.term(node.term()), span);
    }

    private Name sameColumn(ColumnReference.Single subject, Name operand) {
        if (!operand.value().equals(subject.column().value())) {
            String column = subject.column().written();
            tree.error(SyntaxError.of(operand.span(), "`" + column + "` cannot be computed from another column.")
                    .withHelp("A counter or collection can only be changed from itself: `" + column + " = " + column
                            + " + ...`."));
        }
        return operand;
    }
}
