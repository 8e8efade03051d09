package cqm.model.write;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.Model;
import cqm.model.QueryTable;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;

/**
 * Tests the parts of generated writes that running them on Cassandra does not check: comments, TTLs and which
 * statements stay out of the batch.
 */
class WriteScriptTest {
    private static String script(String text) {
        TestProject project = TestProject.of("a.cqm", text);
        Model model = project.analysis().model(TestProject.id("a.cqm"));
        return WriteScript.print(model.write("w")
                .steps(QueryTable.layouts(
                        model.homes(), project.context("a.cqm").finalCatalog())));
    }

    @Test
    void aChangedKeyIsDeletedOnlyIfItDiffersAndKeepsItsTtl() {
        assertThat(script("""
                @keep(1 day) entity Job { id int @key, queue text }
                query q { SELECT id FROM Job WHERE queue = ? }
                write w { UPDATE Job SET queue }""")).isEqualTo("""
                -- :remaining_ttl is the seconds that the row has left; skip a row that has none, since 0 means for ever.
                BEGIN BATCH
                  -- Only if queue changes: in a batch, a delete wins over an insert of the same row.
                  -- Only if, by the old values, queue is not null.
                  DELETE FROM q
                  WHERE queue = :old_queue AND id = :id;
                  -- Only if queue is not null.
                  INSERT INTO q (queue, id)
                  VALUES (:queue, :id)
                  USING TTL :remaining_ttl;
                APPLY BATCH;
                """);
    }

    @Test
    void aUniqueValueIsClaimedFirstAndStaticsGoWithTheirOwner() {
        String model = """
                entity User { id int @key, email text @unique }
                entity Post { user User @key, number int @key }
                query by_email { SELECT id FROM User WHERE email = ? }
                query posts { SELECT user.email FROM Post WHERE user = ? }
                """;
        assertThat(script(model + "write w { INSERT User }"))
                .containsSubsequence(
                        "INSERT INTO by_email", "IF NOT EXISTS;", "INSERT INTO posts (user_id, user_email)")
                .doesNotContain("BATCH");
        assertThat(script(model + "write w { INSERT Post }")).contains("INSERT INTO posts (user_id, number)");
        assertThat(script(model + "write w { DELETE User }")).contains("DELETE FROM posts\n  WHERE user_id = :id;");
    }

    @Test
    void aCounterIsNeverDeleted() {
        String model = """
                entity Shop { id int @key }
                entity Sale { shop Shop @key, number int @key, cents int }
                query takings { SELECT count(*) AS sales, sum(cents) AS total FROM Sale WHERE shop = ? }
                """;
        assertThat(script(model + "write w { UPDATE Sale SET cents }"))
                .contains("Never retry", "SET total = total + :cents_difference\n");
        assertThat(script(model + "write w { DELETE Shop }"))
                .contains("once for each Sale whose shop is this Shop.", "sales = sales - 1")
                .doesNotContain("DELETE");
    }

    @Test
    void aRowThatJoinsAnOlderInstanceExpiresWithIt() {
        String model = """
                entity User { id int @key }
                @keep(1 day) entity Post { post_id int @key, author User }
                relationship Follow { fan many User, idol many User }
                query feed { SELECT post_id FROM Post JOIN Follow ON Follow.idol = author WHERE Follow.fan = ? }
                """;
        assertThat(script(model + "write w { INSERT Follow }"))
                .contains("once for each Post whose author matches idol", "USING TTL");
        assertThat(script(model + "write w { INSERT Post }"))
                .contains("once for each Follow")
                .doesNotContain("TTL");
    }

    @Test
    void aWrittenTableKeepsItsNamesAndItsFurtherColumnsInStep() {
        assertThat(script("""
                entity Animal { id int @key, name text, born date }
                entity Dog extends Animal { breed text }
                query dogs { SELECT name AS called FROM Dog WHERE id = ? }
                CREATE TABLE dogs (id int PRIMARY KEY, called text, born date, note text);
                write w { UPDATE Animal SET name, born }""")).isEqualTo("""
                -- Only if this Animal is a Dog.
                UPDATE dogs
                SET called = :name, born = :born
                WHERE id = :id;
                """);
    }
}
