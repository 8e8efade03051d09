package cqm.runtime.pull;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.Row;
import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.runtime.connection.Cluster;
import cqm.runtime.connection.Connection;
import cqm.runtime.connection.ConnectionFailures;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** Reads the schema of a running cluster for {@code cqm pull}, as the cluster itself describes it. */
public final class LiveSchema {
    private LiveSchema() {}

    /**
     * Returns the schema of the keyspaces as a formatted script. An empty list means all but the system keyspaces. The
     * message of any exception is one line.
     */
    public static String read(Cluster cluster, List<String> keyspaces) throws IOException {
        try (CqlSession session = Connection.open(cluster)) {
            requireDataCentre(session, cluster);
            DroppedColumns dropped = new DroppedColumns(session);
            StringJoiner script = new StringJoiner("\n\n");
            for (String request : requests(session, keyspaces)) {
                session.execute(request)
                        .forEach(row ->
                                script.add(dropped.addTo(Objects.requireNonNull(row.getString("create_statement")))));
            }
            return Formatter.format(SourceFile.parse(new FileId("pulled", Language.CQL), script.toString()));
        } catch (DriverException e) {
            throw new IOException(ConnectionFailures.explain(e, cluster), e);
        }
    }

    private static void requireDataCentre(CqlSession session, Cluster cluster) throws IOException {
        if (cluster.dataCentre() != null) {
            Row node = session.execute("SELECT data_center FROM system.local").one();
            String actual = node == null ? null : node.getString(0);
            if (!cluster.dataCentre().equals(actual)) {
                throw new IOException("it is in the data centre " + actual + ", not " + cluster.dataCentre());
            }
        }
    }

    private static List<String> requests(CqlSession session, List<String> keyspaces) throws IOException {
        if (keyspaces.isEmpty()) {
            return List.of("DESCRIBE SCHEMA");
        }
        // The cluster lists the names as CQL, so some are in quotes.
        List<String> existing = session.execute("DESCRIBE KEYSPACES")
                .map(row -> Identifiers.valueOf(Objects.requireNonNull(row.getString("name"))))
                .all();
        Set<String> requests = new LinkedHashSet<>();
        for (String written : keyspaces) {
            // A shell strips the quotes from a name with capitals, so treat quoted and unquoted names alike.
            String bare = written.replace("\"", "");
            String name = existing.contains(bare) ? bare : bare.toLowerCase(Locale.ROOT);
            if (!existing.contains(name)) {
                throw new IOException("it has no keyspace " + written);
            }
            requests.add("DESCRIBE KEYSPACE " + Identifiers.quote(name));
        }
        return List.copyOf(requests);
    }
}
