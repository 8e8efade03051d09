package cqm.semantics.dialect;

import cqm.schema.Index;
import cqm.schema.IndexClasses;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.syntax.tree.Statement;
import cqm.syntax.tree.Subexpressions;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Walks a statement's syntax tree and reports each {@link Feature} that it uses. */
record FeatureUses(BiConsumer<Feature, Span> found) {
    /**
     * The targets that have every feature that this class finds, apart from function languages, so the walk can be
     * skipped.
     */
    static final Support COMPLETE = Stream.of(
                    Feature.ALTER_TYPE,
                    Feature.ARITHMETIC,
                    Feature.CONDITIONAL_ALTER,
                    Feature.CONTAINS_IN_CONDITIONS,
                    Feature.GROUP_BY_FUNCTION,
                    Feature.INDEXES,
                    Feature.INDEX_USING,
                    Feature.MASKS,
                    Feature.ROUTINES,
                    Feature.SAI,
                    Feature.SASI,
                    Feature.SELECTED_ELEMENTS,
                    Feature.TRUNCATE,
                    Feature.VECTORS,
                    Feature.VIEWS)
            .map(Feature::support)
            .reduce(Support.EVERYWHERE, Support::within);

    void in(Statement statement) {
        if (statement instanceof Dml dml) {
            dml.parts().forEach(this::inPart);
        } else if (statement instanceof Ddl.CreateTable create) {
            create.columns().forEach(this::inColumn);
        } else if (statement instanceof Ddl.CreateType create) {
            create.fields().forEach(this::inColumn);
        } else if (statement instanceof Ddl.AlterTable alter) {
            inAlteration(alter.alteration(), alter.ifExists(), alter.name());
        } else if (statement instanceof Ddl.AlterType alter) {
            found.accept(Feature.ALTER_TYPE, alter.name().span());
            inAlteration(alter.alteration(), alter.ifExists(), alter.name());
        } else if (statement instanceof Ddl.AlterKeyspace alter) {
            when(alter.ifExists(), Feature.CONDITIONAL_ALTER, alter.name().span());
        } else if (statement instanceof Ddl.CreateIndex create) {
            inIndex(create);
        } else if (statement instanceof Ddl.CreateView create) {
            found.accept(Feature.VIEWS, create.name().span());
        } else if (statement instanceof Ddl.AlterView alter) {
            found.accept(Feature.VIEWS, alter.name().span());
            when(alter.ifExists(), Feature.CONDITIONAL_ALTER, alter.name().span());
        } else if (statement instanceof Ddl.CreateFunction create) {
            found.accept(Feature.ROUTINES, create.name().span());
            Feature language = Feature.ofLanguage(create.language().value());
            if (language != null) {
                found.accept(language, create.language().span());
            }
        } else if (statement instanceof Ddl.CreateAggregate create) {
            found.accept(Feature.ROUTINES, create.name().span());
        } else if (statement instanceof Ddl.Drop drop) {
            when(
                    drop.kind() == Ddl.Drop.Kind.INDEX,
                    Feature.INDEXES,
                    drop.name().span());
            when(drop.kind() == Ddl.Drop.Kind.VIEW, Feature.VIEWS, drop.name().span());
            when(
                    drop.kind() == Ddl.Drop.Kind.FUNCTION || drop.kind() == Ddl.Drop.Kind.AGGREGATE,
                    Feature.ROUTINES,
                    drop.name().span());
        }
    }

    private void inIndex(Ddl.CreateIndex create) {
        found.accept(Feature.INDEXES, create.table().span());
        Expr.Literal using = create.using();
        if (using != null) {
            Index.Kind kind = IndexClasses.kindOf(using.text());
            when(kind == Index.Kind.SAI, Feature.SAI, using.span());
            when(kind == Index.Kind.SASI, Feature.SASI, using.span());
            when(!create.custom(), Feature.INDEX_USING, using.span());
        }
    }

    private void inAlteration(Alteration alteration, boolean ifExists, QualifiedName name) {
        boolean isConditional = ifExists
                || (alteration instanceof Alteration.Add add && add.ifNotExists())
                || (alteration instanceof Alteration.Remove remove && remove.ifExists())
                || (alteration instanceof Alteration.Rename rename && rename.ifExists());
        when(isConditional, Feature.CONDITIONAL_ALTER, name.span());
        if (alteration instanceof Alteration.Add add) {
            add.columns().forEach(this::inColumn);
        } else if (alteration instanceof Alteration.Remask remask) {
            found.accept(Feature.MASKS, remask.column().span());
        }
    }

    private void inColumn(Ddl.ColumnDefinition column) {
        inType(column.type());
        Ddl.Mask mask = column.mask();
        if (mask != null) {
            found.accept(Feature.MASKS, mask.span());
        }
    }

    private void inType(TypeRef type) {
        if (type instanceof TypeRef.Named named) {
            when(
                    !named.arguments().isEmpty() && named.name().name().value().equals("vector"),
                    Feature.VECTORS,
                    type.span());
            named.arguments().forEach(this::inType);
        }
    }

    private void inPart(Dml.OnTable part) {
        relations(part).forEach(relation -> inValue(relation.value()));
        if (part instanceof Dml.Select select) {
            select.selectors().forEach(selector -> inValue(selector.value()));
            select.groupBy()
                    .forEach(group -> when(group instanceof Expr.Call, Feature.GROUP_BY_FUNCTION, group.span()));
            select.orderBy().forEach(order -> when(order.nearestTo() != null, Feature.VECTORS, order.span()));
        } else if (part instanceof Dml.Insert insert) {
            insert.values().forEach(this::inValue);
        } else if (part instanceof Dml.Update update) {
            update.assignments().forEach(assignment -> inValue(assignment.value()));
        }
        when(part instanceof Dml.Truncate, Feature.TRUNCATE, part.table().span());
        if (part instanceof Dml.Modification write) {
            write.conditions()
                    .relations()
                    .forEach(relation -> when(
                            relation.operator() == Operator.CONTAINS || relation.operator() == Operator.CONTAINS_KEY,
                            Feature.CONTAINS_IN_CONDITIONS,
                            relation.span()));
        }
    }

    /** Returns the statement's conditions after {@code WHERE} and after {@code IF}. */
    static List<Relation> relations(Dml.OnTable part) {
        List<Relation> where = part instanceof Dml.Select select
                ? select.where()
                : part instanceof Dml.Update update
                        ? update.where()
                        : part instanceof Dml.Delete delete ? delete.where() : List.of();
        return part instanceof Dml.Modification write
                ? Stream.concat(where.stream(), write.conditions().relations().stream())
                        .toList()
                : where;
    }

    private void inValue(Expr value) {
        when(value instanceof Expr.Arithmetic || value instanceof Expr.Negation, Feature.ARITHMETIC, value.span());
        when(value instanceof Expr.Element || value instanceof Expr.Slice, Feature.SELECTED_ELEMENTS, value.span());
        Subexpressions.of(value).forEach(this::inValue);
    }

    private void when(boolean isUsed, Feature feature, Span span) {
        if (isUsed) {
            found.accept(feature, span);
        }
    }
}
