package cqm.print;

import cqm.schema.Index;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.Ddl;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import cqm.syntax.Operator;
import cqm.syntax.Subject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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

    /** A table or a view. */
    public static String create(Table table) {
        Table.Source source = table.source();
        if (source != null) {
            return view(table, source);
        }

        boolean hasClauses = !table.options().isEmpty()
                || !TablePrinter.clusteringOrder(table).isEmpty();
        String storage =
                table.storage() != Table.Storage.COMPACT ? "" : (hasClauses ? " AND" : " WITH") + " COMPACT STORAGE";
        return "CREATE TABLE " + table.name().cql("") + " " + TablePrinter.definition(table) + storage;
    }

    private static String view(Table view, Table.Source source) {
        List<String> clauses = new ArrayList<>();
        // A view takes its base's directions for columns that are left out, so all are named.
        if (!view.clustering().isEmpty()) {
            clauses.add(view.clustering().stream()
                    .map(column -> Identifiers.quote(column.name()) + (column.descending() ? " DESC" : " ASC"))
                    .collect(Collectors.joining(", ", "CLUSTERING ORDER BY (", ")")));
        }
        clauses.addAll(options(view.options()));
        String selection = source.selectsAll()
                ? "*"
                : view.columns().keySet().stream().map(Identifiers::quote).collect(Collectors.joining(", "));
        return "CREATE MATERIALIZED VIEW " + view.name().cql("") + " AS\nSELECT " + selection + " FROM "
                + source.base().cql("") + " WHERE " + String.join(" AND ", conditions(view)) + " "
                + TablePrinter.primaryKey(view) + with(clauses);
    }

    /** Those of a view; none for a table. */
    public static List<String> conditions(Table view) {
        if (view.source() == null || view.origin() == null) {
            return List.of();
        }
        ExprPrinter values = new ExprPrinter(view.origin().segment().text());
        return view.source().where().stream()
                .map(relation ->
                        subject(relation.subject()) + " " + relation.operator().cql() + " "
                                + (relation.operator() == Operator.IS_NOT ? "NULL" : values.print(relation.value())))
                .toList();
    }

    private static String subject(Subject subject) {
        String names = subject.columns().stream()
                .map(name -> Identifiers.quote(name.value()))
                .collect(Collectors.joining(", "));
        return subject instanceof Subject.Single ? names : "(" + names + ")";
    }

    public static String create(Index index, ObjectName table) {
        Map<String, String> options = new LinkedHashMap<>(index.options());
        String className = options.remove(Index.CLASS);
        return "CREATE " + (className == null ? "" : "CUSTOM ") + "INDEX " + Identifiers.quote(index.name()) + " ON "
                + table.cql("") + " (" + targets(index) + ")"
                + (className == null ? "" : " USING " + Identifiers.string(className))
                + (options.isEmpty() ? "" : " WITH OPTIONS = " + map(options));
    }

    /** Only a plug-in's index may have no target or several, which its statement alone tells. */
    public static String targets(Index index) {
        if (index.origin() != null
                && index.origin().segment().statement() instanceof Ddl.CreateIndex create
                && create.targets().size() != 1) {
            return create.targets().stream()
                    .map(target -> target(target.column().value(), target.kind()))
                    .collect(Collectors.joining(", "));
        }
        return target(index.column(), index.target());
    }

    private static String target(String column, Ddl.IndexTarget.Kind kind) {
        String name = Identifiers.quote(column);
        return kind == Ddl.IndexTarget.Kind.PLAIN ? name : kind + "(" + name + ")";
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

    private static String map(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> Identifiers.string(entry.getKey()) + ": " + Identifiers.string(entry.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
