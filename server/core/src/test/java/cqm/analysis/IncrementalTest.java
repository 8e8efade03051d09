package cqm.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import cqm.workspace.WorkspaceSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that after any series of edits, the incremental analysis gives the same results as a fresh one. */
class IncrementalTest {
    private static final int EDITS = Integer.getInteger("edits", 60);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void equalsAFreshAnalysis(int seed) {
        Random random = new Random(seed);
        Map<String, String> originals = RandomEdits.examples();
        originals.put(
                "queries.cql",
                "SELECT name FROM users WHERE user_id = ?;\nALTER TABLE seats ADD price int;\nSELECT price FROM seats;\n");
        originals.put(
                "steps/1_add.cql", "CREATE TABLE boats (boat int PRIMARY KEY);\nCREATE INDEX ON users (email);\n");
        originals.put(
                "steps/2_use.cql",
                "ALTER TABLE boats ADD name text;\nINSERT INTO boats (boat, name) VALUES (1, 'a;\nb');\n");
        originals.put("port/port.cqm", """
                CREATE INDEX ON ships (name);
                entity Ship { ship int @key, name text }
                query ships { SELECT name FROM Ship WHERE ship = ? }
                SELECT crew FROM ships WHERE name = 'a';
                """);
        originals.put("port/more.cql", "ALTER TABLE ships ADD crew int;\nSELECT crew FROM ships WHERE name = 'a';\n");
        // Long enough to be parsed in halves, and to be checked on several cores.
        originals.put(
                "port/many.cql",
                IntStream.range(0, 90)
                        .mapToObj(i -> "SELECT name, crew FROM " + (i % 3 == 0 ? "boats" : "ships") + " WHERE ship = "
                                + i + ";\n")
                        .collect(Collectors.joining("-- One of many.\n")));
        originals.put("steps/2_use.down.cql", "ALTER TABLE boats DROP name;\n");
        Map<String, String> texts = new TreeMap<>(originals);
        List<String> names = List.copyOf(texts.keySet());
        Analysis kept = project(texts).analysis();
        Analysis follower = TestProject.of().analysis();
        for (int step = 0; step < EDITS; step++) {
            String name = names.get(random.nextInt(names.size()));
            Analysis fork = kept.fork();
            String change = change(name, texts, originals.get(name), kept, random);
            if (texts.containsKey(name)) {
                fork.put(kept.file(TestProject.id(name)));
            } else {
                fork.remove(TestProject.id(name));
            }
            // A thread that reads snapshots may skip some of them.
            boolean follows = random.nextBoolean();
            if (follows) {
                follower.advanceTo(kept.snapshot());
            }

            Analysis fresh = project(texts).analysis();
            for (Analysis each : follows ? List.of(fork, kept, follower) : List.of(fork, kept)) {
                assertThat(each.files()).isEqualTo(fresh.files());
                for (String file : texts.keySet()) {
                    assertThat(describe(each, file))
                            .as("%s after step %d, %s in %s", file, step, change, name)
                            .isEqualTo(describe(fresh, file));
                }
            }
        }
    }

    /** Adds, removes or edits the file, and says which. */
    private static String change(
            String name, Map<String, String> texts, String original, Analysis analysis, Random random) {
        if (!texts.containsKey(name)) {
            texts.put(name, original);
            analysis.put(SourceFile.parse(TestProject.id(name), original));
            return "adding";
        }
        if (random.nextInt(5) == 0) {
            texts.remove(name);
            analysis.remove(TestProject.id(name));
            return "removing";
        }
        TextEdit edit = random.nextInt(5) == 0
                ? TextEdit.between(texts.get(name), original)
                : RandomEdits.next(texts.get(name), random);
        texts.put(name, edit.applyTo(texts.get(name)));
        analysis.put(analysis.file(TestProject.id(name)).edited(edit));
        return edit.toString();
    }

    @Test
    void neitherASnapshotNorAForkSeesTheOthersChanges() {
        TestProject project =
                TestProject.of("s.cql", "CREATE TABLE t (a int PRIMARY KEY);", "q.cql", "SELECT a FROM t WHERE a = 1;");
        assertThat(project.labels("q.cql")).isEmpty();
        WorkspaceSnapshot before = project.analysis().snapshot();

        Analysis fork = project.analysis().fork();
        fork.put(SourceFile.parse(TestProject.id("s.cql"), "CREATE TABLE t (b int PRIMARY KEY);"));
        assertThat(fork.problems(TestProject.id("q.cql"))).isNotEmpty();
        assertThat(project.labels("q.cql")).isEmpty();

        project.analysis().remove(TestProject.id("s.cql"));
        fork.advanceTo(before);
        assertThat(fork.problems(TestProject.id("q.cql"))).isEmpty();
        assertThat(project.labels("q.cql")).isNotEmpty();
    }

    private static TestProject project(Map<String, String> texts) {
        return TestProject.of(texts.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
    }

    private static List<Object> describe(Analysis analysis, String name) {
        SourceFile file = analysis.file(TestProject.id(name));
        assertThat(file.segments().stream().map(Segment::text).collect(Collectors.joining()))
                .isEqualTo(file.text());
        return List.of(
                IntStream.range(0, file.lines().count())
                        .mapToObj(file.lines()::content)
                        .toList(),
                file.segments().stream().map(Segment::statement).toList(),
                analysis.problems(file.id()).stream()
                        .map(problem -> problem.span() + problem.finding().text())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"'%s'", "$$%s$$", "/*%s*/", "BEGIN BATCH %s APPLY BATCH", "\"%s", "%s"})
    void aLongTextGivesTheSameInHalvesAsWhole(String frame) {
        String statements = "DELETE FROM t WHERE a = 1;\n".repeat(200);
        String text = statements + "INSERT INTO t (a) VALUES (" + frame.replace("%s", statements) + ");\n" + statements;
        SourceFile typed = SourceFile.parse(TestProject.id("a.cql"), "").withText(text);
        SourceFile halved = SourceFile.parse(TestProject.id("a.cql"), text);
        assertThat(halved.segments())
                .extracting(Segment::text)
                .isEqualTo(typed.segments().stream().map(Segment::text).toList());
        assertThat(halved.lines().content(590)).isEqualTo(typed.lines().content(590));
    }

    @Test
    void anEditKeepsTheOtherStatements() {
        SourceFile before = SourceFile.parse(TestProject.id("a.cql"), "USE a;\nUSE b;\nUSE c;\n");
        SourceFile after = before.edited(new TextEdit(new Span(11, 12), "longer"));

        assertThat(after.segments().get(0)).isSameAs(before.segments().get(0));
        assertThat(after.segments().get(1).text()).isEqualTo("USE longer;\n");
        assertThat(after.segments().get(2)).isSameAs(before.segments().get(2));
    }
}
