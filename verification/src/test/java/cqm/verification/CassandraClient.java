package cqm.verification;

import cqm.parse.SourceFile;
import cqm.syntax.tree.Statement;
import cqm.testing.TestProject;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.cassandra.auth.AuthenticatedUser;
import org.apache.cassandra.cql3.CQLStatement;
import org.apache.cassandra.cql3.ColumnSpecification;
import org.apache.cassandra.cql3.QueryOptions;
import org.apache.cassandra.cql3.QueryProcessor;
import org.apache.cassandra.cql3.ResultSet;
import org.apache.cassandra.cql3.statements.schema.CreateIndexStatement;
import org.apache.cassandra.db.ConsistencyLevel;
import org.apache.cassandra.db.Keyspace;
import org.apache.cassandra.db.marshal.AbstractType;
import org.apache.cassandra.db.marshal.Int32Type;
import org.apache.cassandra.db.marshal.StringType;
import org.apache.cassandra.exceptions.RequestValidationException;
import org.apache.cassandra.schema.Schema;
import org.apache.cassandra.service.ClientState;
import org.apache.cassandra.service.QueryState;
import org.apache.cassandra.service.pager.PagingState;
import org.apache.cassandra.transport.Dispatcher;
import org.apache.cassandra.transport.ProtocolVersion;
import org.apache.cassandra.transport.messages.ResultMessage;

/** A client of the embedded node. Like a driver, it prepares each statement and reads results in pages. */
public final class CassandraClient {
    public static final String ONE_REPLICA = "{'class': 'SimpleStrategy', 'replication_factor': 1}";

    /** The keyspace that a session starts in. */
    public static final String KEYSPACE = "scratch";

    private static final int PAGE_SIZE = 5000;

    private final ClientState client =
            ClientState.forExternalCalls(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));

    private CassandraClient() {
        client.login(AuthenticatedUser.ANONYMOUS_USER);
    }

    /** Starts the node if need be, drops all that earlier sessions made, and starts in an empty keyspace. */
    public static CassandraClient fresh() {
        EmbeddedNode.start();
        CassandraClient session = new CassandraClient();
        for (String keyspace : List.copyOf(Schema.instance.getUserKeyspaces())) {
            session.rows("DROP KEYSPACE \"" + keyspace + '"');
        }
        session.rows("CREATE KEYSPACE " + KEYSPACE + " WITH replication = " + ONE_REPLICA);
        session.rows("USE " + KEYSPACE);
        return session;
    }

    /** Runs each statement of a script, all of which must be accepted. */
    public void runScript(String script) {
        SourceFile.parse(TestProject.id("script.cql"), script).segments().stream()
                .filter(segment -> !(segment.statement() instanceof Statement.Blank))
                .forEach(segment -> rows(segment.text()));
    }

    /** Runs a statement that must be accepted. The values are Java objects or byte buffers, one for each marker. */
    public List<Map<String, Object>> rows(String cql, Object... values) {
        return accepted(cql, execute(cql, values));
    }

    /** As {@link #rows}, with the values by their markers' names. */
    public List<Map<String, Object>> rowsByName(String cql, Map<String, ?> values) {
        return accepted(cql, run(cql, (marker, index) -> {
            String name = marker.name.toString();
            if (!values.containsKey(name)) {
                throw new IllegalArgumentException("No value for :" + name);
            }
            return bytes(values.get(name), marker.type);
        }));
    }

    public Verdict execute(String cql, Object... values) {
        List<Object> given = Arrays.asList(values);
        return run(cql, (marker, index) -> bytes(given.get(index), marker.type));
    }

    /** Runs a statement with some harmless value for each marker, to learn whether it is accepted. */
    public Verdict judge(String cql) {
        return run(cql, (marker, index) -> {
            AbstractType<?> type = marker.type.unwrap();
            return type instanceof Int32Type || type instanceof StringType
                    ? type.fromString("1")
                    : type.getMaskedValue();
        });
    }

    /** True if the statement is prepared without complaint and has bind markers. */
    public boolean takesValues(String cql) {
        try {
            return !QueryProcessor.getStatement(cql, client).getBindVariables().isEmpty();
        } catch (RequestValidationException refusal) {
            return false;
        }
    }

    private static List<Map<String, Object>> accepted(String cql, Verdict outcome) {
        if (outcome instanceof Verdict.Accepted accepted) {
            return accepted.rows();
        }
        throw new AssertionError(
                outcome + " for\n" + cql, outcome instanceof Verdict.Crashed crash ? crash.cause() : null);
    }

    private static ByteBuffer bytes(Object value, AbstractType<?> type) {
        return value == null || value instanceof ByteBuffer
                ? (ByteBuffer) value
                : type.unwrap().decomposeUntyped(value);
    }

    private Verdict run(String cql, BiFunction<ColumnSpecification, Integer, ByteBuffer> binder) {
        try {
            CQLStatement statement = QueryProcessor.getStatement(cql, client);
            List<ColumnSpecification> markers = statement.getBindVariables();
            List<ByteBuffer> values = IntStream.range(0, markers.size())
                    .mapToObj(index -> binder.apply(markers.get(index), index))
                    .toList();
            List<Map<String, Object>> rows = new ArrayList<>();
            PagingState next = null;
            do {
                next = page(statement, values, next, rows);
            } while (next != null);
            if (statement instanceof CreateIndexStatement) {
                awaitIndexes();
            }
            return new Verdict.Accepted(rows);
        } catch (RequestValidationException refusal) {
            return new Verdict.Refused(refusal.getMessage());
        } catch (RuntimeException | AssertionError crash) {
            return new Verdict.Crashed(crash);
        }
    }

    /** Adds one page to the rows, and says where the next starts. */
    private PagingState page(
            CQLStatement statement, List<ByteBuffer> values, PagingState from, List<Map<String, Object>> rows) {
        QueryOptions options = QueryOptions.create(
                ConsistencyLevel.ONE,
                values,
                false,
                PAGE_SIZE,
                from,
                ConsistencyLevel.SERIAL,
                ProtocolVersion.V5,
                null);
        ResultMessage message = QueryProcessor.instance.process(
                statement, new QueryState(client), options, Dispatcher.RequestTime.forImmediateExecution());
        if (!(message instanceof ResultMessage.Rows found)) {
            return null;
        }
        ResultSet result = found.result;
        List<ColumnSpecification> columns = result.metadata.requestNames();
        for (List<ByteBuffer> cells : result.rows) {
            Map<String, Object> row = new LinkedHashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                ColumnSpecification column = columns.get(i);
                row.put(column.name.toString(), cells.get(i) == null ? null : column.type.compose(cells.get(i)));
            }
            rows.add(row);
        }
        return result.metadata.getPagingState();
    }

    /**
     * Waits for indexes to be built in the background, since a query fails until then. It gives up in case a build has
     * failed.
     */
    private static void awaitIndexes() {
        for (int tries = 0; tries < 500 && isBuilding(); tries++) {
            LockSupport.parkNanos(4_000_000);
        }
    }

    private static boolean isBuilding() {
        return Schema.instance.getUserKeyspaces().stream()
                .flatMap(keyspace -> Keyspace.open(keyspace).getColumnFamilyStores().stream())
                .anyMatch(table -> table.indexManager.listIndexes().stream()
                        .anyMatch(index -> table.indexManager.isIndexBuilding(index.getIndexMetadata().name)));
    }
}
