package cqm.semantics.restrictions;

import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Builds the phrases that messages use for keys and lists of columns. */
public final class KeyWording {
    private KeyWording() {}

    /** Builds a message such as "Query lacks partition key: ...", where {@code subject} is the first word. */
    public static String lacksPartitionKey(String subject, WhereClause where) {
        List<Column> absent = new ArrayList<>();
        List<Column> loose = new ArrayList<>();
        for (Column column : where.missingPartitionKey()) {
            (where.restricts(column) ? loose : absent).add(column);
        }
        List<String> causes = new ArrayList<>();
        if (!absent.isEmpty()) {
            causes.add(are(absent) + " not restricted");
        }
        if (!loose.isEmpty()) {
            causes.add(are(loose) + " not restricted by = or IN");
        }
        Table table = where.table();
        return subject + " lacks partition key: " + String.join(", and ", causes) + ". "
                + Identifiers.code(table.name().name()) + " is partitioned by " + tuple(table.partitionKey()) + ".";
    }

    static String clusteredBy(Table table) {
        return Identifiers.code(table.name().name())
                + (table.clustering().isEmpty()
                        ? " has no clustering columns."
                        : " is clustered by " + tuple(table.clustering()) + ".");
    }

    /** Formats the columns as "(a, b)". */
    public static String tuple(List<Column> columns) {
        return columns.stream()
                .map(column -> Identifiers.quote(column.name()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** Formats the columns as "`a` and `b`". */
    public static String list(List<Column> columns) {
        return Prose.and(
                columns.stream().map(column -> Identifiers.code(column.name())).toList());
    }

    /** Formats the columns as "`a` is" or "`a` and `b` are". */
    public static String are(List<Column> columns) {
        return list(columns) + (columns.size() == 1 ? " is" : " are");
    }
}
