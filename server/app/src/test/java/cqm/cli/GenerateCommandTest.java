package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.cli.console.Console;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code cqm generate} on models, and checks the CQL that it prints. */
class GenerateCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int generate(String... options) {
        Console console = new Console(InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), false);
        return Main.run(
                console,
                Stream.of(List.of("generate"), List.of(options), List.of(folder.toString()))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    @Test
    void printsTheSchemaInAnOrderThatRuns() throws IOException {
        Files.writeString(folder.resolve("a.cqm"), """
                query users { SELECT home FROM User WHERE id = ? }
                query homes { SELECT id FROM User WHERE home = ? }
                entity User { id int @key, home place }
                -- As written.
                create table log (id int primary key)""");
        Files.writeString(folder.resolve("b.cqm"), """
                CREATE KEYSPACE app WITH replication = {'class': 'NetworkTopologyStrategy', 'dc': 3};
                USE app;
                SELECT * FROM users WHERE id = 1;""");
        Files.writeString(
                folder.resolve("old.cql"),
                "USE app; CREATE TYPE place (city text); CREATE TABLE users (id int PRIMARY KEY, home place);");
        assertThat(generate()).as(err.toString()).isZero();
        assertThat(out.toString())
                .containsSubsequence(
                        "CREATE KEYSPACE app",
                        "USE app;",
                        "-- As written.\ncreate table log (id int primary key);",
                        "CREATE TYPE place (\n  city  text\n);",
                        "CREATE TABLE users",
                        "CREATE TABLE homes (\n  home  frozen<place>,")
                .doesNotContain("SELECT");
    }

    @Test
    void aTableThatAScriptWritesKeepsItsKeyMasksOptionsAndIndexes() throws IOException {
        Files.writeString(folder.resolve("a.cqm"), """
                USE app;
                entity User { id int @key, city text, email text }
                query users { SELECT email FROM User WHERE city = ? }""");
        Files.writeString(folder.resolve("tables.cql"), """
                CREATE TABLE app.users (city text, email text MASKED WITH mask_inner(1, 2), id int, PRIMARY KEY (city, id))
                  WITH CLUSTERING ORDER BY (id DESC) AND comment = 'mine';
                CREATE INDEX ON app.users (id);""");
        assertThat(generate()).as(err.toString()).isZero();
        assertThat(out.toString())
                .contains(
                        "text MASKED WITH mask_inner(1, 2)",
                        "(id DESC)",
                        "comment = 'mine [cqm: rows of User]'",
                        "CREATE INDEX users_id_idx ON app.users (id);");
    }

    @Test
    void anExportBesideTheModelIsNotTakenForWrittenTables() throws IOException {
        String model = """
                entity User { id int @key, name text, city text }
                query users { SELECT id FROM User WHERE %s = ? }""";
        Files.writeString(folder.resolve("a.cqm"), model.formatted("name"));
        String export = CommandRun.of("generate", folder).out();
        Files.writeString(folder.resolve("schema.cql"), "/* Our licence. */\n" + export);
        Files.writeString(folder.resolve("a.cqm"), model.formatted("city"));
        Files.writeString(folder.resolve("q.cql"), "SELECT id FROM users WHERE city = 'Oslo';");

        assertThat(CommandRun.of("generate", folder).out()).contains("PRIMARY KEY ((city), id)");
        assertThat(CommandRun.of("check", folder).status()).isZero();

        Files.delete(folder.resolve("a.cqm"));
        assertThat(CommandRun.of("check", folder).out())
                .as("Without its model, an export is the schema")
                .contains("unknown-column");
    }

    @Test
    void anErrorInAStaleFileSaysToGenerateItAgain() throws IOException {
        String model = "entity U { id int @key, nam%1$s text }\nquery users { SELECT nam%1$s FROM U WHERE id = ? }";
        Files.writeString(folder.resolve("a.cqm"), model.formatted("e"));
        Files.writeString(
                folder.resolve("st.cql"),
                CommandRun.of("generate", "--statements", folder).out());
        Files.writeString(folder.resolve("a.cqm"), model.formatted("es"));
        assertThat(CommandRun.of("check", folder).out())
                .contains("unknown-column", "Generate the file again.")
                .doesNotContain("Did you mean");
    }

    @Test
    void aBareFactOnCqlIsToldToGoInAComment() throws IOException {
        for (String table : List.of(
                "@rows(5)\nCREATE TABLE t (k int PRIMARY KEY);",
                "@rows(5) CREATE TABLE t (k int PRIMARY KEY);",
                "CREATE TABLE t (k int PRIMARY KEY, v text @rows(5));")) {
            Files.writeString(folder.resolve("a.cqm"), "entity U { id int @key }\n" + table);
            assertThat(CommandRun.of("generate", folder).err()).contains("write it in a comment", "-- @rows(5)");
        }
    }

    @Test
    void aLineBreakInAQuotedNameIsNotIndentedInABatch() throws IOException {
        Files.writeString(folder.resolve("a.cqm"), """
                entity User { id int @key, city text, "two\nlines" text }
                query by_id { SELECT * FROM User WHERE id = ? }
                query by_city { SELECT * FROM User WHERE city = ? }
                write add { INSERT User }""");
        assertThat(generate("--statements")).as(err.toString()).isZero();
        assertThat(out.toString())
                .contains("BEGIN BATCH", "\n  VALUES", "\"two\nlines\"")
                .doesNotContain("two\n ");
    }

    @Test
    void aModelWithErrorsPrintsOnlyThem() throws IOException {
        Files.writeString(folder.resolve("a.cqm"), "query users { SELECT * FROM User }");
        assertThat(generate()).isEqualTo(1);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("unknown-entity");
    }

    @Test
    void printsNoStatementThatCassandraWouldRefuse() throws IOException {
        Files.writeString(folder.resolve("a.cqm"), """
                entity User { id int @key, name text, city text }
                query users { SELECT id FROM User WHERE name = ? }
                CREATE TABLE users (city text PRIMARY KEY, name text, id int);""");
        assertThat(generate("--statements")).isEqualTo(1);
        assertThat(err.toString()).contains("table-does-not-serve-query");
        Files.writeString(folder.resolve("cqm.json"), "{\"rules\": {\"table-does-not-serve-query\": \"off\"}}");
        assertThat(generate("--statements")).isEqualTo(1);
        assertThat(err.toString()).contains("no table serves users");
    }

    @Test
    void needsAModel() {
        assertThat(generate()).isEqualTo(2);
        assertThat(err.toString()).contains("no .cqm file");
    }
}
