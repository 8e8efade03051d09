package cqm.verification.evolution;

import static cqm.verification.evolution.ClientPort.HOST;
import static cqm.verification.evolution.ClientPort.PASSWORD;
import static cqm.verification.evolution.ClientPort.USER;
import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import cqm.verification.CassandraClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests {@code cqm pull} against a real node. It runs the packaged jar, since Cassandra brings another driver and
 * another Netty to this JVM.
 */
class PullTest {
    private static final Path JAR = Path.of("../server/target/cqm.jar");
    private static final String SOURCE = new RandomSchema(1, true).script();
    private static final String QUOTED = "\"Shop\"";

    @TempDir
    static Path folder;

    private static CassandraClient cassandra;
    private static ClientPort port;

    @BeforeAll
    static void open() throws Exception {
        cassandra = CassandraClient.fresh();
        cassandra.runScript(
                SOURCE + "\nCREATE KEYSPACE " + QUOTED + " WITH replication = " + CassandraClient.ONE_REPLICA + ";");
        port = new ClientPort(folder);
    }

    @AfterAll
    static void close() {
        port.close();
    }

    @Test
    void givesTheFormattedSchemaThatTheSourceMade() throws Exception {
        Path file = folder.resolve("pulled.cql");
        assertThat(pull(
                        HOST,
                        port.number,
                        PASSWORD,
                        "--user",
                        USER,
                        "--datacenter",
                        "datacenter1",
                        "--keyspace",
                        RandomSchema.KEYSPACE,
                        "-o",
                        file))
                .isEqualTo(new CommandRun(0, "", ""));
        assertThat(file).content().contains("CREATE TABLE", "CREATE TYPE");
        assertThat(CommandRun.withInput(SOURCE, "diff", "--check", file, "-")).isEqualTo(new CommandRun(0, "", ""));
        assertThat(CommandRun.of("format", "--check", file).status()).isZero();
    }

    @Test
    void pullsEveryKeyspaceOverTls() throws Exception {
        CommandRun run = pull(HOST, port.number, PASSWORD, "--user", USER, "--ca-file", port.certificate);
        assertThat(run.err()).isEmpty();
        assertThat(run.out().lines().filter(line -> line.startsWith("CREATE KEYSPACE")))
                .containsExactlyInAnyOrder(
                        "CREATE KEYSPACE " + RandomSchema.KEYSPACE,
                        "CREATE KEYSPACE " + CassandraClient.KEYSPACE,
                        "CREATE KEYSPACE " + QUOTED);
    }

    @Test
    void aKeyspaceWithCapitalsIsFoundWithOrWithoutItsQuotes() throws Exception {
        CommandRun run = pull(HOST, port.number, PASSWORD, "--user", USER, "--keyspace", "Shop", "--keyspace", QUOTED);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("CREATE KEYSPACE " + QUOTED).containsOnlyOnce("CREATE");
    }

    @Test
    void aMigrationFromAPulledSchemaRunsToItsEndDespiteDroppedColumns() throws Exception {
        cassandra.runScript("""
                CREATE KEYSPACE history WITH replication = %s;
                USE history;
                CREATE TYPE point (x int);
                CREATE TABLE retyped (k int PRIMARY KEY, name text, price int);
                CREATE INDEX by_name ON retyped (name);
                ALTER TABLE retyped DROP price;
                CREATE TABLE was_static (k int, c int, "Shared" text STATIC, at frozen<point>, PRIMARY KEY (k, c));
                ALTER TABLE was_static DROP ("Shared", at);
                CREATE TABLE counters (k int PRIMARY KEY, n counter);
                ALTER TABLE counters DROP n;
                CREATE TABLE restored (k int PRIMARY KEY, back int, tags set<text>, taken text);
                ALTER TABLE restored DROP (back, tags, taken);
                ALTER TABLE restored ADD back int;
                ALTER TABLE restored RENAME k TO taken;""".formatted(CassandraClient.ONE_REPLICA));
        String wanted = """
                USE history;
                CREATE TYPE point (x int);
                CREATE TABLE retyped (k int PRIMARY KEY, name text, price text);
                CREATE TABLE was_static (k int, c int, "Shared" text, PRIMARY KEY (k, c));
                CREATE TABLE counters (k int PRIMARY KEY, n counter);
                CREATE TABLE restored (taken int PRIMARY KEY, back int, tags set<text>);""";
        try {
            Path pulled = pullKeyspace("history");
            CommandRun migration = CommandRun.withInput(wanted, "diff", "--allow-drop", pulled, "-");
            assertThat(migration.err()).isEmpty();
            cassandra.runScript(migration.out());
            assertThat(migration.out().lines().filter(line -> !line.isEmpty() && !line.startsWith("--")))
                    .containsExactly("ALTER TABLE history.restored ADD tags set<text>;");
            assertThat(migration.out()).contains("retyped cannot be", "was_static cannot be", "counters cannot be");

            // The pulled script makes the same schema in another cluster, with the same memory of dropped columns.
            String dropped = "SELECT * FROM system_schema.dropped_columns WHERE keyspace_name = 'history' "
                    + "AND table_name IN ('retyped', 'was_static', 'counters')";
            List<Map<String, Object>> original = cassandra.rows(dropped);
            cassandra.rows("DROP KEYSPACE history");
            cassandra.runScript(Files.readString(pulled));
            assertThat(cassandra.rows(dropped)).hasSize(4).isEqualTo(original);
        } finally {
            cassandra.rows("DROP KEYSPACE IF EXISTS history");
        }
    }

    @Test
    void aClusterRemembersWhatAModelsTablesMean() throws Exception {
        String text = """
                CREATE KEYSPACE modelled WITH replication = %s;
                USE modelled;
                entity Sale { id uuid @key, region text, status text }
                -- What's open.
                query derived { SELECT id FROM Sale WHERE region = ? AND status = 'it''s open' BUCKET BY hash(id, 32) }
                query written { SELECT id FROM Sale WHERE region = ? BUCKET BY hash(id, 32) }
                CREATE TABLE written (region text, shard int, id uuid, PRIMARY KEY ((region, shard), id));""".formatted(CassandraClient.ONE_REPLICA);
        Path model =
                Files.writeString(Files.createDirectory(folder.resolve("model")).resolve("m.cqm"), text);
        cassandra.runScript(CommandRun.of("generate", model).out());
        try {
            Path pulled = pullKeyspace("modelled");
            assertThat(CommandRun.of("diff", "--check", pulled, model)).isEqualTo(new CommandRun(0, "", ""));
            Files.writeString(model, text.replace("32", "8"));
            assertThat(CommandRun.of("diff", pulled, model).out())
                    .contains("derived cannot be altered", "written cannot be altered");
        } finally {
            cassandra.rows("DROP KEYSPACE modelled");
        }
    }

    private static Path pullKeyspace(String name) throws Exception {
        Path file = folder.resolve(name + ".cql");
        assertThat(pull(HOST, port.number, PASSWORD, "--user", USER, "--keyspace", name, "-o", file))
                .isEqualTo(new CommandRun(0, "", ""));
        return file;
    }

    @Test
    void refusedLogins() throws Exception {
        assertFails("refused the login of reader", HOST, port.number, "wrong horse", "--user", USER);
        assertFails("the password is empty", HOST, port.number, "", "--user", USER);
        assertFails("give --user", HOST, port.number, null);
        assertFails("CQM_PASSWORD", HOST, port.number, null, "--user", USER);
    }

    @Test
    void refusedCertificates() throws Exception {
        assertFails("not trusted", HOST, port.number, PASSWORD, "--user", USER, "--tls");
        assertFails(
                "does not match the host 127.0.0.1",
                "127.0.0.1",
                port.number,
                PASSWORD,
                "--user",
                USER,
                "--ca-file",
                port.certificate);
    }

    @Test
    void whatTheClusterDoesNotHave() throws Exception {
        assertFails("no keyspace nothing", HOST, port.number, PASSWORD, "--user", USER, "--keyspace", "nothing");
        assertFails("datacenter1, not mars", HOST, port.number, PASSWORD, "--user", USER, "--datacenter", "mars");
    }

    @Test
    void aClosedPort() throws Exception {
        try (Socket held = new Socket()) {
            held.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertFails("no connection could be made", "127.0.0.1", held.getLocalPort(), null);
        }
    }

    @Test
    void onlyPullLoadsTheDriver() throws Exception {
        Path script = Files.writeString(folder.resolve("a.cql"), SOURCE);
        // "train" goes through a whole session of the language server.
        for (List<?> command : List.of(List.of("check", script), List.of("lsp"), List.of("train"))) {
            CommandRun run = java(null, Stream.concat(Stream.of("-verbose:class", "-jar", JAR), command.stream()));
            assertThat(run.out())
                    .contains("cqm.cli.Main")
                    .doesNotContain(" com.datastax.", " io.netty.", " org.slf4j.");
        }
    }

    private static void assertFails(String reason, String host, int number, String password, Object... options)
            throws Exception {
        Path file = Files.writeString(folder.resolve("kept.cql"), "USE kept;");
        CommandRun run = pull(
                host,
                number,
                password,
                Stream.concat(Stream.of(options), Stream.of("-o", file)).toArray());
        assertThat(run.err())
                .hasLineCount(1)
                .startsWith("cqm: ")
                .contains(reason)
                .doesNotContain("horse");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(file).hasContent("USE kept;");
    }

    private static CommandRun pull(String host, int number, String password, Object... options) throws Exception {
        return java(
                password,
                Stream.concat(Stream.of("-jar", JAR, "pull", "--host", host, "--port", number), Stream.of(options)));
    }

    private static CommandRun java(String password, Stream<?> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        arguments.map(String::valueOf).forEach(command::add);
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().compute("CQM_PASSWORD", (name, inherited) -> password);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new CommandRun(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
