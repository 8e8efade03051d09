package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Builds the syntax trees of {@code CREATE}, {@code ALTER} and {@code DROP} statements from ANTLR's parse trees. */
final class DdlBuilder {
    private final BuildContext tree;
    private final ExprBuilder values;
    private final TableBuilder tables;
    private final Span span;

    DdlBuilder(BuildContext tree) {
        this.tree = tree;
        this.values = ExprBuilder.forTerms(tree);
        this.tables = new TableBuilder(tree);
        this.span = tree.whole();
    }

    Ddl create(CreationContext node) {
        boolean ifNotExists = node.getRuleContext(IfNotExistsContext.class, 0) != null;
        if (node instanceof CreateKeyspaceContext keyspace) {
            noteKeyspaceWord(node);
            return new Ddl.CreateKeyspace(
                    tree.name(keyspace.newName()), ifNotExists, tables.options(keyspace.optionList()), span);
        }
        if (node instanceof CreateIndexContext index) {
            return index(index, ifNotExists);
        }
        QualifiedName name = tree.qualified(Objects.<ParserRuleContext>requireNonNullElse(
                node.getRuleContext(NewObjectNameContext.class, 0),
                node.getRuleContext(NewFunctionNameContext.class, 0)));
        if (node instanceof CreateTableContext table) {
            List<Ddl.ColumnDefinition> columns = new ArrayList<>();
            List<Ddl.PrimaryKey> keys = new ArrayList<>();
            table.tableElement().forEach(element -> tables.element(element, columns, keys));
            Span body = tree.span(table.LPAREN()).to(tree.span(table.RPAREN()));
            return new Ddl.CreateTable(
                    name,
                    ifNotExists,
                    List.copyOf(columns),
                    List.copyOf(keys),
                    body,
                    tables.properties(table.properties()),
                    span);
        }
        if (node instanceof CreateTypeContext type) {
            return new Ddl.CreateType(name, ifNotExists, BuildContext.map(type.field(), tables::field), span);
        }
        if (node instanceof CreateViewContext view) {
            Dml.Select select = new DmlBuilder(tree).select(view);
            return new Ddl.CreateView(
                    name,
                    ifNotExists,
                    select,
                    tables.key(view.primaryKey()),
                    tables.properties(view.properties()),
                    span);
        }
        tree.foreign(ForeignSyntax.FUNCTION_PURITY, node.getRuleContext(ForeignPurityContext.class, 0));
        return node instanceof CreateFunctionContext function
                ? function(function, name, ifNotExists)
                : aggregate((CreateAggregateContext) node, name, ifNotExists);
    }

    private Ddl index(CreateIndexContext node, boolean ifNotExists) {
        tree.foreign(ForeignSyntax.LOCAL_INDEX, node.foreignLocal());
        Expr.Literal using = null;
        if (node.indexClass() != null) {
            // A placeholder is treated as a string that a template fills in.
            Span written = tree.span(node.indexClass());
            using = node.indexClass().STRING() != null
                    ? values.literal(node.indexClass().start)
                    : new Expr.Literal(Expr.Literal.Kind.STRING, written.in(tree.text()), written);
        }
        return new Ddl.CreateIndex(
                tree.optionalName(node.newName()),
                node.CUSTOM() != null,
                ifNotExists,
                tree.qualified(node.tableName()),
                BuildContext.map(node.indexTarget(), this::indexTarget),
                using,
                tables.options(node.optionList()),
                span);
    }

    private Ddl.IndexTarget indexTarget(IndexTargetContext node) {
        Ddl.IndexTarget.Kind kind = node.kind == null
                ? Ddl.IndexTarget.Kind.PLAIN
                : Ddl.IndexTarget.Kind.valueOf(node.kind.getText().toUpperCase(Locale.ROOT));
        return new Ddl.IndexTarget(tree.name(node.column()), kind, tree.span(node));
    }

    private Ddl function(CreateFunctionContext node, QualifiedName name, boolean ifNotExists) {
        return new Ddl.CreateFunction(
                name,
                node.REPLACE() != null,
                ifNotExists,
                BuildContext.map(
                        node.field(), field -> new Ddl.Parameter(tree.name(field.start), values.type(field.type()))),
                node.CALLED() != null,
                values.type(node.type()),
                tree.name(node.language()),
                span);
    }

    private Ddl aggregate(CreateAggregateContext node, QualifiedName name, boolean ifNotExists) {
        return new Ddl.CreateAggregate(
                name,
                node.REPLACE() != null,
                ifNotExists,
                BuildContext.map(node.signature().type(), values::type),
                tree.name(node.state),
                values.type(node.type()),
                tree.optionalName(node.last),
                node.term() == null ? null : values.term(node.term()),
                span);
    }

    Ddl alter(AlterationContext node) {
        boolean ifExists = node.getRuleContext(IfExistsContext.class, 0) != null;
        if (node instanceof AlterKeyspaceContext keyspace) {
            noteKeyspaceWord(node);
            tree.foreign(ForeignSyntax.TAGS, keyspace.foreignTags());
            return new Ddl.AlterKeyspace(
                    tree.name(keyspace.keyspaceName()), ifExists, tables.options(keyspace.optionList()), span);
        }
        if (node instanceof AlterTableContext table) {
            return new Ddl.AlterTable(tree.qualified(table.tableName()), ifExists, change(table.tableChange()), span);
        }
        if (node instanceof AlterTypeContext type) {
            return new Ddl.AlterType(tree.qualified(type.userTypeName()), ifExists, change(type.typeChange()), span);
        }
        AlterViewContext view = (AlterViewContext) node;
        return new Ddl.AlterView(tree.qualified(view.viewName()), ifExists, tables.options(view.optionList()), span);
    }

    private Alteration change(TableChangeContext node) {
        tree.foreign(ForeignSyntax.COLUMN_KEYWORD, node.getRuleContext(ForeignColumnWordContext.class, 0));
        tree.foreign(ForeignSyntax.TAGS, node.getRuleContext(ForeignTagsContext.class, 0));
        if (node instanceof AddColumnsContext add) {
            return new Alteration.Add(
                    BuildContext.map(add.columnDefinition(), column -> tables.column(column, column)),
                    add.ifNotExists() != null);
        }
        if (node instanceof DropColumnsContext drop) {
            List<ColumnContext> columns = drop.columns() == null
                    ? List.of(drop.column())
                    : drop.columns().column();
            return new Alteration.Remove(tree.names(columns), drop.ifExists() != null);
        }
        if (node instanceof RenameColumnsContext rename) {
            return rename(rename.column(), rename.newName(), rename.ifExists() != null);
        }
        if (node instanceof AlterColumnContext alter) {
            Name column = tree.name(alter.column());
            return alter.type() != null
                    ? new Alteration.Retype(column, values.type(alter.type()))
                    : new Alteration.Remask(column, tables.mask(alter.mask()), alter.ifExists() != null);
        }
        return node instanceof DropCompactStorageContext
                ? new Alteration.DropCompactStorage()
                : new Alteration.SetOptions(tables.options(node.getRuleContext(OptionListContext.class, 0)));
    }

    private Alteration change(TypeChangeContext node) {
        if (node.field() != null) {
            return new Alteration.Add(List.of(tables.field(node.field())), node.ifNotExists() != null);
        }
        return node.type() != null
                ? new Alteration.Retype(tree.name(node.fieldName(0)), values.type(node.type()))
                : rename(node.fieldName(), node.newName(), node.ifExists() != null);
    }

    private Alteration rename(List<? extends ParserRuleContext> from, List<NewNameContext> to, boolean ifExists) {
        return new Alteration.Rename(
                IntStream.range(0, from.size())
                        .mapToObj(i -> new Alteration.Rename.Pair(tree.name(from.get(i)), tree.name(to.get(i))))
                        .toList(),
                ifExists);
    }

    Ddl drop(RemovalContext node) {
        noteKeyspaceWord(node);
        Ddl.Drop.Kind kind =
                switch (node.start.getType()) {
                    case CqmLexer.TABLE, CqmLexer.COLUMNFAMILY -> Ddl.Drop.Kind.TABLE;
                    case CqmLexer.MATERIALIZED -> Ddl.Drop.Kind.VIEW;
                    case CqmLexer.TYPE -> Ddl.Drop.Kind.TYPE;
                    case CqmLexer.INDEX -> Ddl.Drop.Kind.INDEX;
                    case CqmLexer.FUNCTION -> Ddl.Drop.Kind.FUNCTION;
                    case CqmLexer.AGGREGATE -> Ddl.Drop.Kind.AGGREGATE;
                    default -> Ddl.Drop.Kind.KEYSPACE;
                };
        SignatureContext signature = node.signature();
        ParserRuleContext name = (ParserRuleContext) node.getChild(node.getChildCount() - (signature == null ? 1 : 2));
        return new Ddl.Drop(
                kind,
                tree.qualified(name),
                node.ifExists() != null,
                signature == null ? null : BuildContext.map(signature.type(), values::type),
                span);
    }

    private void noteKeyspaceWord(ParserRuleContext statement) {
        KeyspaceWordContext word = statement.getRuleContext(KeyspaceWordContext.class, 0);
        tree.foreign(ForeignSyntax.DATABASE, word == null ? null : word.foreignDatabase());
    }
}
