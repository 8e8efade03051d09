package cqm.print;

import cqm.schema.Index;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes keyspaces, types, tables, views and indexes as CQL, with full names and no semicolon. */
public final class SchemaPrinter {
    private static final ExprPrinter VALUES = new ExprPrinter("");

    private SchemaPrinter() {}

    public static String create(Keyspace keyspace) {
        return "CREATE KEYSPACE " + Identifiers.quote(keyspace.name().name()) + with(options(keyspace.options()));
    }

    public static String create(UserType type) {
        String statement = TablePrinter.print(type, "");
        return statement.substring(0, statement.length() - 1);
    }

    /** The {@code CREATE} statement for a table or a materialized view. */
    public static String create(Table table) {
        Table.Source source = table.source();
        if (source != null) {
            return view(table, source);
        }
        return "CREATE TABLE " + table.name().cql("") + " " + TablePrinter.definition(table);
    }

    private static String view(Table view, Table.Source source) {
        List<String> clauses = new ArrayList<>();
        // List every clustering column, since one that is left out would inherit the base table's order.
        if (!view.clustering().isEmpty()) {
            clauses.add(view.clustering().stream()
                    .map(column -> Identifiers.quote(column.name()) + (column.descending() ? " DESC" : " ASC"))
                    .collect(Collectors.joining(", ", "CLUSTERING ORDER BY (", ")")));
        }
        clauses.addAll(options(view.options()));
        List<String> conditions = conditions(view);
        String selection = source.selectsAll()
                ? "*"
                : view.columns().keySet().stream().map(Identifiers::quote).collect(Collectors.joining(", "));
        return "CREATE MATERIALIZED VIEW " + view.name().cql("") + " AS\nSELECT " + selection + " FROM "
                + source.base().cql("") + (conditions.isEmpty() ? "" : " WHERE ") + String.join(" AND ", conditions)
                + " "
                + TablePrinter.primaryKey(view) + with(clauses);
    }

    /** The conditions of a view's {@code WHERE} clause, as CQL. Empty for a table. */
    public static List<String> conditions(Table view) {
        if (view.source() == null || view.origin() == null) {
            return List.of();
        }
        Segment segment = view.origin().segment();
        ExprPrinter values = new ExprPrinter(segment.text());
        Stream<String> parsed = view.source().where().stream()
                .map(relation -> subject(relation.subject(), segment) + " "
                        + relation.operator().cql() + " "
                        + (relation.operator() == Operator.IS_NOT ? "NULL" : values.print(relation.value())));
        // The syntax tree leaves out these ScyllaDB conditions, so copy them from the source text.
        Stream<String> copied = segment.constructs().stream()
                .filter(use -> use.construct() == ForeignSyntax.NOT_IN || use.construct() == ForeignSyntax.IS_NULL)
                .map(use -> use.span().in(segment.text()));
        return Stream.concat(parsed, copied).toList();
    }

    private static String subject(ColumnReference subject, Segment segment) {
        String names = subject.columns().stream()
                .map(name -> Identifiers.quote(name.value()))
                .collect(Collectors.joining(", "));
        if (subject instanceof ColumnReference.Whole) {
            return names;
        }
        return subject instanceof ColumnReference.Tuple
                ? "(" + names + ")"
                : subject.span().in(segment.text());
    }

    public static String create(Index index, ObjectName table) {
        return new IndexPrinter(index).create(index.name(), table);
    }

    public static String with(List<String> clauses) {
        return clauses.isEmpty() ? "" : " WITH " + String.join(" AND ", clauses);
    }

    public static String option(String name, Expr value) {
        return Identifiers.quote(name) + " = " + VALUES.print(value);
    }

    private static List<String> options(Map<String, Expr> options) {
        return options.entrySet().stream()
                .map(option -> option(option.getKey(), option.getValue()))
                .toList();
    }
}
