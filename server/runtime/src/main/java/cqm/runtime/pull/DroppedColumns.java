package cqm.runtime.pull;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.Row;
import cqm.parse.SourceFile;
import cqm.schema.ObjectName;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The columns that a cluster's tables once had. Cassandra remembers each, and refuses a new column of the same name with an
 * incompatible type, so a schema without them would let {@code cqm diff} print statements that fail.
 *
 * <p>{@code DESCRIBE ... WITH INTERNALS} lists them too, but also each table's id, which must not be copied to another cluster.
 */
final class DroppedColumns {
    /** {@code type} is CQL, and ends in {@code STATIC} for a static column. */
    private record Dropped(String name, String type, Instant time) {}

    private final Map<ObjectName, List<Dropped>> byTable = new HashMap<>();

    DroppedColumns(CqlSession session) {
        for (Row row : session.execute("SELECT * FROM system_schema.dropped_columns")) {
            // ScyllaDB's table has no column for the kind.
            boolean isStatic = row.getColumnDefinitions().contains("kind") && "static".equals(row.getString("kind"));
            byTable.computeIfAbsent(
                            new ObjectName(text(row, "keyspace_name"), text(row, "table_name")),
                            table -> new ArrayList<>())
                    .add(new Dropped(
                            text(row, "column_name"),
                            text(row, "type") + (isStatic ? " STATIC" : ""),
                            Objects.requireNonNull(row.getInstant("dropped_time"))));
        }
    }

    private static String text(Row row, String column) {
        return Objects.requireNonNull(row.getString(column));
    }

    /**
     * Rewrites a {@code CREATE TABLE} to include the dropped columns and then drop them. Other statements are returned
     * unchanged.
     */
    String addTo(String statement) {
        if (byTable.isEmpty()) {
            return statement;
        }
        Segment segment = SourceFile.parse(new FileId("pulled", Language.CQL), statement)
                .segments()
                .get(0);
        if (!(segment.statement() instanceof Ddl.CreateTable create)) {
            return statement;
        }
        ObjectName table = ObjectName.of(create.name(), "");
        List<Dropped> gone = byTable.getOrDefault(table, List.of()).stream()
                .filter(dropped -> create.columns().stream()
                        .noneMatch(column -> column.name().value().equals(dropped.name)))
                .toList();
        int start = create.body().start() + 1;
        return statement.substring(0, start)
                + gone.stream()
                        .map(dropped ->
                                "\n" + Identifiers.quote(dropped.name) + " " + dropped.type + ", -- Dropped below.")
                        .collect(Collectors.joining())
                + statement.substring(start)
                + gone.stream().map(dropped -> "\n\n" + drop(table, dropped)).collect(Collectors.joining());
    }

    /**
     * Drops the column with the original timestamp, so that running the script on the same cluster cannot discard newer
     * values.
     */
    private static String drop(ObjectName table, Dropped column) {
        return "ALTER TABLE " + table.cql("") + " DROP " + Identifiers.quote(column.name) + " USING TIMESTAMP "
                + ChronoUnit.MICROS.between(Instant.EPOCH, column.time) + ";";
    }
}
