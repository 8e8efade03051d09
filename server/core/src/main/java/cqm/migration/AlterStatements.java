package cqm.migration;

import cqm.print.SchemaPrinter;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.ObjectName;
import cqm.syntax.names.Identifiers;
import java.util.List;

/** Writes the statements that alter one table, each with its semicolon, for a script whose current keyspace is given. */
public record AlterStatements(ObjectName table, String keyspace) {
    public String add(Column column) {
        String mask = TablePrinter.mask(column);
        return alter("ADD " + Identifiers.quote(column.name()) + " " + TablePrinter.type(column)
                + (mask.isEmpty() ? "" : " " + mask));
    }

    public String drop(String column) {
        return alter("DROP " + Identifiers.quote(column));
    }

    public String rename(String from, String to) {
        return alter("RENAME " + Identifiers.quote(from) + " TO " + Identifiers.quote(to));
    }

    /** Each option is written as {@code name = value}. */
    String set(List<String> options) {
        return alter("WITH " + String.join(" AND ", options));
    }

    public String create(Index index) {
        return SchemaPrinter.create(index, table.keyspace().equals(keyspace) ? new ObjectName("", table.name()) : table)
                + ";";
    }

    String dropIndex(String name) {
        return "DROP INDEX " + new ObjectName(table.keyspace(), name).cql(keyspace) + ";";
    }

    private String alter(String change) {
        return "ALTER TABLE " + table.cql(keyspace) + " " + change + ";";
    }
}
