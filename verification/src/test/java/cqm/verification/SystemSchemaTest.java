package cqm.verification;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.ddl.common.SystemSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.cassandra.db.virtual.VirtualKeyspaceRegistry;
import org.apache.cassandra.schema.ColumnMetadata;
import org.apache.cassandra.schema.KeyspaceMetadata;
import org.apache.cassandra.schema.Schema;
import org.apache.cassandra.schema.TableMetadata;
import org.junit.jupiter.api.Test;

/** Checks that cqm's copy of the system keyspaces matches a real Cassandra node's. */
class SystemSchemaTest {
    /** After an upgrade of Cassandra, copy the file that this writes over the server's resource of the same name. */
    @Test
    void isTheNodesOwn() throws IOException {
        CassandraClient.fresh();
        List<KeyspaceMetadata> keyspaces = new ArrayList<>();
        Schema.instance.getKeyspaces().stream()
                .filter(name -> !name.equals(CassandraClient.KEYSPACE))
                .forEach(name -> keyspaces.add(Schema.instance.getKeyspaceMetadata(name)));
        VirtualKeyspaceRegistry.instance.virtualKeyspacesMetadata().forEach(keyspaces::add);
        List<String> real = keyspaces.stream()
                .flatMap(keyspace -> keyspace.tables.stream())
                .map(SystemSchemaTest::line)
                .sorted()
                .toList();
        Files.write(Path.of("target", "system-tables.txt"), real);

        assertThat(keyspaces).allMatch(keyspace -> SystemSchema.isSystem(keyspace.name));
        assertThat(SystemSchema.objects().stream()
                        .filter(Table.class::isInstance)
                        .map(table -> line((Table) table)))
                .containsExactlyElementsOf(real);
    }

    private static String line(TableMetadata table) {
        StringJoiner line = new StringJoiner(" ").add(table.keyspace + "." + table.name);
        table.allColumnsInSelectOrder().forEachRemaining(column -> line.add(word(column)));
        return line.toString();
    }

    private static String word(ColumnMetadata column) {
        Column.Role role = column.isPartitionKey() ? Column.Role.PARTITION : Column.Role.valueOf(column.kind.name());
        return word(column.name.toString(), column.type.asCQL3Type().toString(), role, column.isReversedType());
    }

    private static String line(Table table) {
        StringJoiner line = new StringJoiner(" ")
                .add(table.name().keyspace() + "." + table.name().name());
        table.columns()
                .values()
                .forEach(column ->
                        line.add(word(column.name(), column.type().cql(), column.role(), column.descending())));
        return line.toString();
    }

    private static String word(String name, String type, Column.Role role, boolean descending) {
        String mark =
                switch (role) {
                    case PARTITION -> ":K";
                    case CLUSTERING -> descending ? ":desc" : ":asc";
                    case STATIC -> ":S";
                    case REGULAR -> "";
                };
        return name + ":" + type.replace(" ", "").replaceAll("frozen<(tuple<[^<>]*>)>", "$1") + mark;
    }
}
