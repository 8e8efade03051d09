package cqm.ide.structure;

import cqm.ide.structure.Outline.Kind;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the outline entry of one statement. */
final class OutlineBuilder {
    private final String text;
    private final int start;

    OutlineBuilder(String text, int start) {
        this.text = text;
        this.start = start;
    }

    @Nullable
    Outline statement(Statement statement) {
        if (statement instanceof Declaration declaration) {
            return declaration(declaration);
        } else if (statement instanceof Ddl ddl) {
            return definition(ddl);
        } else if (statement instanceof Dml.Batch batch) {
            Span span = batch.span().shift(start);
            return new Outline(
                    "BATCH",
                    "",
                    Kind.STATEMENT,
                    span,
                    Span.at(span.start()),
                    batch.statements().stream().map(this::data).toList());
        }
        return statement instanceof Dml.OnTable data ? data(data) : null;
    }

    private Outline declaration(Declaration declaration) {
        if (declaration instanceof Declaration.Type type) {
            List<Outline> members = type.members().stream()
                    .map(member -> item(
                            member.name(),
                            typeOf(member.type(), member.name()),
                            member.notes().first(Fact.Key.class) == null ? Kind.FIELD : Kind.KEY,
                            member.span(),
                            List.of()))
                    .toList();
            return item(
                    type.name(),
                    type.parent() == null ? "" : "extends " + type.parent().exact(),
                    type.isRelationship() ? Kind.RELATIONSHIP : Kind.ENTITY,
                    type.span(),
                    members);
        }
        Kind kind = declaration instanceof Declaration.Query
                ? Kind.QUERY
                : declaration instanceof Declaration.Write ? Kind.WRITE : Kind.WORKFLOW;
        return item(declaration.name(), kind.name().toLowerCase(Locale.ROOT), kind, declaration.span(), List.of());
    }

    private Outline definition(Ddl ddl) {
        Name name = ddl.subject().name();
        if (ddl instanceof Ddl.CreateTable table) {
            return item(name, "table", Kind.TABLE, ddl.span(), columns(table.columns(), table.keys()));
        } else if (ddl instanceof Ddl.CreateView view) {
            return item(name, "view of " + view.select().table().name().written(), Kind.TABLE, ddl.span(), List.of());
        } else if (ddl instanceof Ddl.CreateType type) {
            return item(name, "type", Kind.TYPE, ddl.span(), columns(type.fields(), List.of()));
        } else if (ddl instanceof Ddl.CreateIndex index) {
            return index.name() == null
                    ? action("CREATE INDEX ON", name, ddl.span(), List.of())
                    : item(index.name(), "index on " + name.written(), Kind.INDEX, ddl.span(), List.of());
        } else if (ddl instanceof Ddl.CreateKeyspace) {
            return item(name, "keyspace", Kind.KEYSPACE, ddl.span(), List.of());
        } else if (ddl instanceof Ddl.Creation) {
            return item(
                    name,
                    ddl instanceof Ddl.CreateFunction ? "function" : "aggregate",
                    Kind.FUNCTION,
                    ddl.span(),
                    List.of());
        }
        Alteration change = ddl instanceof Ddl.AlterTable table
                ? table.alteration()
                : ddl instanceof Ddl.AlterType type ? type.alteration() : null;
        return action(
                ddl instanceof Ddl.Drop ? "DROP" : "ALTER",
                name,
                ddl.span(),
                change instanceof Alteration.Add add ? columns(add.columns(), List.of()) : List.of());
    }

    private List<Outline> columns(List<Ddl.ColumnDefinition> columns, List<Ddl.PrimaryKey> keys) {
        Set<String> key = keys.stream()
                .flatMap(each -> Stream.concat(each.partition().stream(), each.clustering().stream()))
                .map(Name::value)
                .collect(Collectors.toSet());
        return columns.stream()
                .map(column -> item(
                        column.name(),
                        typeOf(column.type(), column.name()),
                        key.contains(column.name().value()) ? Kind.KEY : Kind.FIELD,
                        column.span(),
                        List.of()))
                .toList();
    }

    /** A column whose type has not been typed yet has its name's span as the type's. */
    private String typeOf(TypeRef type, Name owner) {
        return type.span().equals(owner.span()) ? "" : type.span().in(text);
    }

    private Outline data(Dml.OnTable statement) {
        String verb = statement instanceof Dml.Select
                ? "SELECT FROM"
                : statement instanceof Dml.Insert
                        ? "INSERT INTO"
                        : statement instanceof Dml.Update
                                ? "UPDATE"
                                : statement instanceof Dml.Delete ? "DELETE FROM" : "TRUNCATE";
        return action(verb, statement.table().name(), statement.span(), List.of());
    }

    private Outline action(String verb, Name name, Span span, List<Outline> children) {
        return new Outline(
                verb + " " + name.written(),
                "",
                Kind.STATEMENT,
                span.shift(start),
                name.span().shift(start),
                children);
    }

    /** Editors refuse a blank name, so a quoted one keeps its quotes. */
    private Outline item(Name name, String detail, Kind kind, Span span, List<Outline> children) {
        return new Outline(
                name.written(), detail, kind, span.shift(start), name.span().shift(start), children);
    }
}
