package cqm.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.syntax.Segment;
import cqm.testing.Mutations;
import cqm.testing.Project;
import cqm.text.Span;
import cqm.text.TextEdit;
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

/** Whatever is typed, what is kept from edit to edit must equal what a fresh start finds. */
class IncrementalTest {
    private static final int EDITS = Integer.getInteger("edits", 60);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void equalsAFreshAnalysis(int seed) {
        Random random = new Random(seed);
        Map<String, String> originals = Mutations.examples();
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
        Map<String, String> texts = new TreeMap<>(originals);
        List<String> names = List.copyOf(texts.keySet());
        Analysis kept = project(texts).analysis();
        for (int step = 0; step < EDITS; step++) {
            String name = names.get(random.nextInt(names.size()));
            TextEdit edit = random.nextInt(5) == 0
                    ? TextEdit.between(texts.get(name), originals.get(name))
                    : Mutations.next(texts.get(name), random);
            texts.put(name, edit.applyTo(texts.get(name)));
            kept.put(kept.file(Project.id(name)).edited(edit));

            Analysis fresh = project(texts).analysis();
            for (String each : names) {
                assertThat(describe(kept, each))
                        .as("%s after step %d, %s in %s", each, step, edit, name)
                        .isEqualTo(describe(fresh, each));
            }
        }
    }

    private static Project project(Map<String, String> texts) {
        return Project.of(texts.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
    }

    private static List<Object> describe(Analysis analysis, String name) {
        SourceFile file = analysis.file(Project.id(name));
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
        SourceFile typed = SourceFile.parse(Project.id("a.cql"), "").withText(text);
        SourceFile halved = SourceFile.parse(Project.id("a.cql"), text);
        assertThat(halved.segments())
                .extracting(Segment::text)
                .isEqualTo(typed.segments().stream().map(Segment::text).toList());
        assertThat(halved.lines().content(590)).isEqualTo(typed.lines().content(590));
    }

    @Test
    void anEditKeepsTheOtherStatements() {
        SourceFile before = SourceFile.parse(Project.id("a.cql"), "USE a;\nUSE b;\nUSE c;\n");
        SourceFile after = before.edited(new TextEdit(new Span(11, 12), "longer"));

        assertThat(after.segments().get(0)).isSameAs(before.segments().get(0));
        assertThat(after.segments().get(1).text()).isEqualTo("USE longer;\n");
        assertThat(after.segments().get(2)).isSameAs(before.segments().get(2));
    }
}
