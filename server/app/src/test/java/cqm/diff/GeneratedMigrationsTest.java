package cqm.diff;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.script.GeneratedHeader;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a model wins over what {@code cqm generate} and {@code cqm diff} printed for it, wherever that is saved. */
class GeneratedMigrationsTest {
    private static final CommandRun SAME = new CommandRun(0, "", "");
    private static final String HEADER = GeneratedHeader.OF_DIFF + "\n\n";
    private static final String BY_SHOP = "query q { SELECT amount FROM Sale WHERE shop = ? }\n";
    private static final String WIDER = BY_SHOP.replace("amount", "amount, at");
    private static final String BY_STATUS = BY_SHOP.replace("shop", "status");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", """
                CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'dc': 3};
                USE k;
                CREATE TYPE place (city text);
                CREATE TABLE log (id int PRIMARY KEY, at frozen<place>);
                CREATE INDEX ON q (amount);
                """})
    void eachChangeOfTheModelShowsUntilItIsSavedAsAMigration(String cql) throws IOException {
        model(cql + BY_SHOP);
        write("mig/V1__init.cql", CommandRun.of("generate", folder).out());
        write("mig/V2__own.cql", "CREATE TABLE z (a int PRIMARY KEY);");
        assertThat(pending()).isEqualTo(SAME);

        model(cql + WIDER + BY_STATUS.replace("query q", "query r"));
        assertThat(pending().out()).startsWith(HEADER).contains("q ADD at timestamp;", "CREATE TABLE");
        write("mig/V3__more.cql", pending().out());
        assertThat(pending()).isEqualTo(SAME);
        assertThat(CommandRun.of("check", folder).status()).isZero();

        model(cql + BY_SHOP);
        assertThat(pending().out()).contains("q DROP at;", "-- DROP TABLE").doesNotContain("z;", "log;", "INDEX");
        write(
                "mig/V4__less.cql",
                CommandRun.of("diff", "--allow-drop", folder.resolve("mig"), folder)
                        .out());
        assertThat(pending()).isEqualTo(SAME);

        model(cql + BY_STATUS);
        assertThat(pending().status()).isEqualTo(1);
        assertThat(pending().out()).contains("its key changes");
    }

    @Test
    void whatTheUsersOwnMigrationsAddStays() throws IOException {
        model(BY_SHOP);
        write("mig/V1__init.cql", CommandRun.of("generate", folder).out());
        write("mig/V2__own.cql", """
                ALTER TABLE q ADD at timestamp;
                ALTER TABLE q ADD note text;
                ALTER TABLE q WITH gc_grace_seconds = 900000;
                CREATE INDEX ON q (note);
                CREATE INDEX gone ON q (amount);
                DROP INDEX gone;
                CREATE TABLE r (status text, id uuid, amount int, PRIMARY KEY (status, id));
                """);
        model(WIDER + BY_STATUS.replace("query q", "query r") + "CREATE INDEX ON r (amount);");
        assertThat(pending().out()).isEqualTo("CREATE INDEX r_amount_idx ON r (amount);\n");
    }

    @Test
    void theUsersOwnMigrationsHideNothingThatTheModelSays() throws IOException {
        model(BY_SHOP);
        write("mig/V1__init.cql", CommandRun.of("generate", folder).out());
        write("mig/V2__own.cql", "ALTER TABLE q DROP amount; ALTER TABLE q WITH default_time_to_live = 60;");
        write("m.cqm", "@keep(1 day)\n" + Files.readString(folder.resolve("m.cqm")));
        assertThat(pending().out()).contains("ADD amount int", "default_time_to_live = 86400");
    }

    @Test
    void aDiffBesideTheModelDoesNotOverrideIt() throws IOException {
        model(BY_SHOP);
        write("migration.cql", CommandRun.withInput("", "diff", "-", folder).out());
        model(BY_STATUS);
        assertThat(CommandRun.of("generate", folder).out()).contains("PRIMARY KEY ((status), id)");
        assertThat(CommandRun.of("diff", folder.resolve("migration.cql"), folder)
                        .out())
                .contains("its key changes");
    }

    @Test
    void aDiffThatOnlyAltersIsNoErrorBesideTheModel() throws IOException {
        model(BY_SHOP);
        String live = CommandRun.of("generate", folder).out();
        model(WIDER);
        write("migration.cql", CommandRun.withInput(live, "diff", "-", folder).out());
        assertThat(CommandRun.of("check", folder).out()).doesNotContain("migration.cql");
        assertThat(CommandRun.withInput(live, "diff", "-", folder).out())
                .isEqualTo(HEADER + "ALTER TABLE q ADD at timestamp;\n");
    }

    @Test
    void tablesInPlainCqlAreNotAffected() throws IOException {
        String table = "CREATE TABLE z (a int PRIMARY KEY, b int); CREATE INDEX ON z (b);";
        model(BY_SHOP);
        String live = CommandRun.of("generate", folder).out();
        write("plain.cql", table);
        assertThat(CommandRun.withInput(live, "diff", "-", folder).out()).startsWith("CREATE TABLE z");

        write("mig/V1__init.cql", CommandRun.withInput("", "diff", "-", folder).out());
        assertThat(pending()).isEqualTo(SAME);
        write("plain.cql", table.replace("b int", "b int, c int"));
        assertThat(pending().out()).isEqualTo("ALTER TABLE z ADD c int;\n");
        Files.delete(folder.resolve("plain.cql"));
        assertThat(pending()).isEqualTo(SAME);
    }

    /** What the migrations lack, compared with the whole folder. */
    private CommandRun pending() {
        return CommandRun.of("diff", "--check", folder.resolve("mig"), folder);
    }

    private void model(String rest) throws IOException {
        write("m.cqm", "entity Sale { id uuid @key, status text, at timestamp, shop text, amount int }\n" + rest);
    }

    private void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
