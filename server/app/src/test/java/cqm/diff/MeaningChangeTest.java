package cqm.diff;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.script.GeneratedHeader;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that {@code cqm diff} notices when a table keeps its columns, but holds different rows or stores them under
 * different keys.
 */
class MeaningChangeTest {
    private static final CommandRun SAME = new CommandRun(0, "", "");
    private static final String ENTITIES = """
            USE shop;
            entity User { user_id uuid @key, name text }
            entity Sale {
              id uuid @key, buyer User, seller User, status text, region text, price int, tax int,
              placed timestamp, paid timestamp, labels map<text, text>, tags set<text>
            }
            entity Gift extends Sale { note text }
            entity Refund { refund_id uuid @key, sale Sale @key, replaced Sale, reason text }
            """;

    @TempDir
    Path folder;

    private int files;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT price FROM Sale WHERE region = ? BUCKET BY %s | hash(id, 32) | hash(id, 8) | `hash(id, 32)` to `hash(id, 8)`
            SELECT price FROM Sale WHERE region = ? BUCKET BY %s | hash(id, 8) | hash(tax, 8) | `hash(tax, 8)`
            SELECT price FROM Sale WHERE region = ? BUCKET BY %s | month(placed) | day(placed) | its key changes
            SELECT price FROM Sale WHERE region = ? %s | AND status = 'open' | AND status = 'paid' | status = 'paid'
            SELECT price FROM Sale WHERE region = ? %s | AND status = 'open' | AND status = 'Open' | status = 'Open'
            SELECT price FROM Sale WHERE region = ? %s | ~~ | AND status = 'open' | status = 'open'
            SELECT price FROM Sale WHERE region = ? %s | AND status = 'open' | ~~ | status = 'open'
            SELECT price FROM Sale WHERE region = ? AND tax %s | > 5 | >= 5 | tax >= 5
            SELECT price FROM Sale WHERE region = ? AND status IN (%s) | 'a', 'b' | 'a', 'c' | ('a', 'c')
            SELECT price FROM Sale WHERE region = ? AND status = %s | 'it''s; "]' | 'it''s; "] [cqm: rows of X]' | rows of X
            SELECT price FROM %s WHERE region = ? | Sale | Gift | `Gift`
            SELECT price FROM Sale WHERE %s CONTAINS :label | labels | tags | `element(tags)`
            SELECT price, %1$s.name AS who FROM Sale WHERE %1$s.name = ? | buyer | seller | `seller.name`
            SELECT reason FROM Refund JOIN Gift ON Gift = %s WHERE reason = ? | sale | replaced | replaced
            """)
    void needsANewTable(String query, String old, String now, String reason) throws IOException {
        Path before = model(query.formatted(old));
        Path after = model(query.formatted(now));
        for (Path side : List.of(before, exported(before))) {
            CommandRun run = CommandRun.of("diff", "--check", "--allow-drop", side, after);
            assertThat(run.err()).isEmpty();
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).contains("shop.q cannot be altered", reason).doesNotContain("RENAME");
            assertThat(run.out().lines()).allMatch(line -> line.isEmpty() || line.startsWith("--"));
        }
        assertThat(CommandRun.of("diff", "--check", exported(after), after)).isEqualTo(SAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT price FROM Sale WHERE region = ? AND %s | status = 'a' AND tax = 1 | tax = 01 AND Sale.status = 'a'
            SELECT price FROM Sale WHERE region = ? AND status %s | IN ('a', 'b') | IN ('b','a')
            SELECT price FROM Sale WHERE region = ? AND status %s | IN ('a') | = 'a'
            SELECT price FROM Sale WHERE region = %s BUCKET BY hash(id, 8) | ? | :area
            SELECT price FROM Sale WHERE region = ? %s | LIMIT 5 | LIMIT 10
            SELECT reason, Gift.id AS sale_id FROM Refund JOIN Gift ON %s WHERE reason = ? | Gift = sale | Refund.sale = Gift
            """)
    void anotherSpellingIsNoChange(String query, String old, String now) throws IOException {
        assertThat(CommandRun.of("diff", "--check", model(query.formatted(old)), model(query.formatted(now))))
                .isEqualTo(SAME);
    }

    @Test
    void aJoinAlongARequiredReferenceKeepsTheRows() throws IOException {
        Path old = model("SELECT reason FROM Refund WHERE refund_id = ?");
        Path now = model(
                "SELECT reason, Sale.id AS sale_id, Sale.price FROM Refund JOIN Sale ON Sale = sale WHERE refund_id = ?");
        assertThat(CommandRun.of("diff", old, now).out())
                .contains("\nALTER TABLE shop.q ADD price int")
                .doesNotContain("\n--");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            hash(id, 32)  | hash(id, 8)  | int  | ~~
            month(placed) | day(placed)  | date | WITH comment = 'Mine.'
            day(placed)   | day(paid)    | date | WITH gc_grace_seconds = 100000; ALTER TABLE q WITH comment = 'Later.'
            """)
    void aWrittenTableHasAMeaningToo(String old, String now, String type, String options) throws IOException {
        String text = ENTITIES + """
                query q { SELECT price FROM Sale WHERE region = ? BUCKET BY %s }
                CREATE TABLE q (region text, bucket %s, id uuid, price int, PRIMARY KEY ((region, bucket), id)) %s;""";
        Path before = file("m.cqm", text.formatted(old, type, options));
        Path after = file("m.cqm", text.formatted(now, type, options));
        for (Path side : List.of(before, exported(before))) {
            assertThat(CommandRun.of("diff", "--check", side, before)).isEqualTo(SAME);
            assertThat(CommandRun.of("diff", side, after).out())
                    .contains("`bucket` changes from `" + old + "` to `" + now + "`");
        }
    }

    @Test
    void aTableInAScriptBesideTheModelHasAMeaningToo() throws IOException {
        String query = "SELECT price FROM Sale WHERE region = ? BUCKET BY hash(id, %d)";
        String table =
                "CREATE TABLE shop.q (region text, shard int, id uuid, price int, PRIMARY KEY ((region, shard), id));";
        Path before = Files.writeString(model(query.formatted(32)).resolveSibling("t.cql"), table);
        Path after = Files.writeString(model(query.formatted(8)).resolveSibling("t.cql"), table);
        assertThat(CommandRun.of("diff", before.getParent(), after.getParent()).out())
                .contains("cannot be altered");
    }

    @Test
    void otherValuesInAColumnAreHeldBack() throws IOException {
        String query = "SELECT sum(%s) AS total FROM Sale WHERE region = ?";
        Path old = exported(model(query.formatted("price")));
        Path now = model(query.formatted("tax"));
        String held = CommandRun.of("diff", old, now).out();
        assertThat(held).contains("`total` changes from `sum(price)` to `sum(tax)`", "needs --allow-drop");
        assertThat(held.lines()).allMatch(line -> line.isEmpty() || line.startsWith("--"));
        assertThat(CommandRun.of("diff", "--check", after(old, CommandRun.of("diff", "--allow-drop", old, now)), now))
                .isEqualTo(SAME);
    }

    @Test
    void aTableWithoutARecordNeedsNoRebuildAndCanBeGivenOne() throws IOException {
        String query = "SELECT price FROM Sale WHERE region = ? AND status = 'open' BUCKET BY hash(id, %d)";
        Path live = file(
                "live.cql",
                "CREATE TABLE shop.q (region text, shard int, id uuid, price int, PRIMARY KEY ((region, shard), id))"
                        + " WITH comment = 'What''s sold.';");
        Path model = model(query.formatted(32));
        CommandRun plain = CommandRun.of("diff", "--check", live, model);
        assertThat(plain.status()).isZero();
        assertThat(plain.out()).isEmpty();
        assertThat(plain.err()).hasLineCount(1).contains("shop.q", "--record");

        CommandRun recording = CommandRun.of("diff", "--record", live, model);
        assertThat(recording).isEqualTo(new CommandRun(0, GeneratedHeader.OF_DIFF + "\n\n" + """
                ALTER TABLE shop.q
                  WITH comment = 'What''s sold. [cqm: rows of Sale; where status = ''open''; shard = hash(id, 32)]';
                """, ""));
        Path recorded = after(live, recording);
        assertThat(CommandRun.of("diff", "--check", recorded, model)).isEqualTo(SAME);
        assertThat(CommandRun.of("diff", "--record", recorded, model(query.formatted(8)))
                        .out())
                .contains("cannot be altered");
    }

    @Test
    void aSchemaWithoutRecordsLeavesTheClustersAlone() throws IOException {
        String table = "CREATE TABLE t (k int PRIMARY KEY) WITH comment = '%s';";
        Path live = file("live.cql", table.formatted("Old. [cqm: rows of T]"));
        assertThat(CommandRun.of("diff", "--check", live, file("new.cql", table.formatted("Old."))))
                .isEqualTo(SAME);
        assertThat(CommandRun.of("diff", live, file("new.cql", table.formatted("New.")))
                        .out())
                .isEqualTo("ALTER TABLE t WITH comment = 'New. [cqm: rows of T]';\n");
    }

    @Test
    void anotherPeriodIsNoRenameEvenWithoutARecord() throws IOException {
        String table =
                "CREATE TABLE shop.q (region text, %1$s date, id uuid, price int, PRIMARY KEY ((region, %1$s), id));";
        Path live = file("live.cql", table.formatted("placed_month"));
        for (Path now : List.of(
                model("SELECT price FROM Sale WHERE region = ? BUCKET BY day(placed)"),
                file("new.cql", table.formatted("day")))) {
            assertThat(CommandRun.of("diff", live, now).out())
                    .contains("cannot be altered")
                    .doesNotContain("RENAME");
        }
        assertThat(CommandRun.of("diff", live, file("new.cql", table.formatted("month")))
                        .out())
                .contains("RENAME placed_month TO month");
    }

    @Test
    void aRenamedEntityKeepsItsTables() throws IOException {
        Path old = model("SELECT price FROM Sale WHERE region = ? AND status = 'open'");
        Path now = file("m.cqm", Files.readString(old).replace("Sale", "Purchase"));
        for (Path side : List.of(old, exported(old))) {
            assertThat(CommandRun.of("diff", side, now).out())
                    .contains("\nALTER TABLE shop.q", "rows of Purchase")
                    .doesNotContain("cannot be altered");
        }
    }

    @Test
    void thePlanForARenamedMemberStartsWithWhatWouldDo() throws IOException {
        Path model = model("SELECT price FROM Sale WHERE region = ? AND status = 'open' BUCKET BY day(placed)");
        Path now =
                file("m.cqm", Files.readString(model).replace("placed", "made").replace("status", "state"));
        Path old = exported(model);
        String plan = CommandRun.of("diff", old, now).out();
        String shortcut = plan.substring(
                plan.indexOf("compare again:") + "compare again:".length(), plan.indexOf("-- Otherwise"));
        assertThat(shortcut).contains("RENAME placed_day TO made_day");
        assertThat(CommandRun.of(
                        "diff", "--check", after(old, new CommandRun(0, shortcut.replace("\n--", "\n"), "")), now))
                .isEqualTo(SAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT price FROM Sale WHERE %s = ? | region | status
            SELECT price FROM Sale WHERE %s = ? | buyer | seller
            SELECT price FROM Sale WHERE %s.name = ? | buyer | seller
            SELECT price FROM Sale WHERE region = ? BUCKET BY day(%s) | placed | paid
            SELECT price FROM Sale WHERE region = ? BUCKET BY hash(%s, 8) | id | tax
            SELECT price FROM Sale WHERE tax = ? AND %s = 'a' | region | status
            """)
    void anotherMemberIsNoRename(String query, String old, String now) throws IOException {
        Path before = model(query.formatted(old));
        Path after = model(query.formatted(now));
        for (List<Path> sides :
                List.of(List.of(before, after), List.of(exported(before), after), List.of(before, exported(after)))) {
            assertThat(CommandRun.of("diff", sides.get(0), sides.get(1)).out())
                    .contains("cannot be altered")
                    .doesNotContain("only been renamed", "ALTER TABLE");
        }
    }

    @Test
    void anotherMemberIsNoRenameEvenWithoutARecord() throws IOException {
        String table = "CREATE TABLE shop.q (%1$s text, id uuid, price int, PRIMARY KEY (%1$s, id));";
        Path now = model("SELECT price FROM Sale WHERE status = ?");
        assertThat(CommandRun.of("diff", file("live.cql", table.formatted("region")), now)
                        .out())
                .contains("cannot be altered")
                .doesNotContain("RENAME");
        assertThat(CommandRun.of("diff", file("live.cql", table.formatted("state")), now)
                        .out())
                .contains("RENAME state TO status");
    }

    @Test
    void fieldsThatChangePlacesAreNoRename() throws IOException {
        Path old = file("old.cql", "CREATE TYPE t (a int, b int);");
        assertThat(CommandRun.of("diff", old, file("new.cql", "CREATE TYPE t (b int, c int);"))
                        .out())
                .contains("cannot be altered")
                .doesNotContain("RENAME");
    }

    private Path model(String query) throws IOException {
        return file("m.cqm", ENTITIES + "-- What's sold.\nquery q { " + query + " }\n");
    }

    private Path exported(Path model) throws IOException {
        CommandRun run = CommandRun.of("generate", model);
        assertThat(run.err()).isEmpty();
        return file("live.cql", run.out());
    }

    private Path after(Path schema, CommandRun migration) throws IOException {
        return file("live.cql", Files.readString(schema) + "\n" + migration.out());
    }

    /** Writes a file in a new folder of its own. */
    private Path file(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectory(folder.resolve("side" + files++)).resolve(name), text);
    }
}
