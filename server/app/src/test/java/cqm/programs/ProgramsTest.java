package cqm.programs;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.files.FileWalk;
import cqm.ide.completion.Completions;
import cqm.ide.completion.Suggestion;
import cqm.ide.hover.Hovers;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.testing.CommandRun;
import cqm.testing.ProjectWithCursor;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the checks of CQL that is embedded in the strings of programs. */
class ProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs");
    private static final Pattern CARETS = Pattern.compile("^\\s*(?://|#)\\s*(\\^+) (.*)");
    private static final String USERS = "CREATE TABLE users (user_id uuid PRIMARY KEY, name text);";
    private static final String BY_NAME = "run(\"SELECT user_id FROM users \" + \"WHERE name = ?\");";

    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            return files.filter(FileWalk::isProgram).sorted().toList();
        }
    }

    /** Carets mark the findings of the line above. There must be no other findings. */
    @ParameterizedTest
    @MethodSource("programs")
    void findingsLandOnTheirCharacters(Path program) throws IOException {
        String name = program.getFileName().toString();
        List<String> lines = Files.readAllLines(program);
        List<String> marked = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            Matcher carets = CARETS.matcher(lines.get(line));
            if (carets.find()) {
                marked.add(line + ": " + lines.get(line - 1).substring(carets.start(1), carets.end(1)) + ": "
                        + carets.group(2));
            }
        }
        TestProject project = TestProject.of(
                name, Files.readString(program), "schema.cql", Files.readString(PROGRAMS.resolve("schema.cql")));
        assertThat(project.problems(name).stream().map(problem -> {
                    Lines host = problem.file().lines().host();
                    return (host.lineOf(problem.shownSpan().start()) + 1) + ": "
                            + problem.shownSpan().in(host.text()) + ": " + TestProject.label(problem.finding());
                }))
                .containsExactlyElementsOf(marked);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void anyEditLeavesFindingsWithinTheText(Path program) throws IOException {
        String name = program.getFileName().toString();
        String text = Files.readString(program);
        Analysis analysis = TestProject.of(name, text, "schema.cql", USERS).analysis();
        Random random = new Random(name.hashCode());
        for (int step = 0; step < 100; step++) {
            SourceFile before =
                    step % 5 == 0 ? Programs.parse(TestProject.id(name), text) : analysis.file(TestProject.id(name));
            SourceFile file = Programs.edited(
                    before, RandomEdits.next(before.lines().host().text(), random));
            analysis.put(file);
            assertThat(file.segments().stream().map(Segment::text).collect(Collectors.joining()))
                    .isEqualTo(file.text());
            assertThat(analysis.problems(file.id()))
                    .allSatisfy(problem -> assertThat(problem.shownSpan().end())
                            .isBetween(
                                    problem.shownSpan().start(),
                                    file.lines().host().text().length()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A.java | // @ignore(query-lacks-partition-key, "100%s")~run("SELECT * FROM users");   |
            A.java | run(/* @ignore(query-lacks-partition-key) */ "SELECT * " + "FROM users");    |
            a.py   | # @ignore(query-lacks-partition-key)~# cql~run("SELECT * FROM users")        |
            a.go   | // @ignore(query-lacks-partition-key)~~run("SELECT * FROM users")            | users
            a.js   | // @ignore(query-lacks-partition-key)~run("TRUNCATE users")                  | @ignore(query-lacks-partition-key)
            """)
    void aCommentSilencesTheStringAfterIt(String name, String program, String marked) {
        String text = program.replace('~', '\n');
        assertThat(TestProject.of(name, text, "s.cql", USERS).problems(name))
                .extracting(problem -> problem.shownSpan().in(text))
                .isEqualTo(Stream.ofNullable(marked).toList());
    }

    @Test
    void aFindingOnAllOfAConstantIsShownWhereItIsUsed() {
        String text = "const TABLE = 'users';\nrun(`SELECT * FROM ${TABLE}`);";
        assertThat(TestProject.of("a.js", text, "s.cql", USERS).problems("a.js"))
                .extracting(problem -> problem.shownSpan().in(text))
                .containsExactly("${TABLE}");
    }

    @Test
    void hoverAndCompletionWorkInsideAString() {
        ProjectWithCursor marked =
                ProjectWithCursor.of("A.java", "run(\"SELECT name FROM users \" + \"WHERE |\");", "s.cql", USERS);
        assertThat(Completions.at(
                                marked.analysis(),
                                marked.file(),
                                marked.file().lines().fromHost(marked.offset()))
                        .suggestions()
                        .get(0)
                        .label())
                .isEqualTo("user_id");
        marked = ProjectWithCursor.of("a.py", "run('SELECT\\tuser|_id FROM users WHERE user_id = %s')", "s.cql", USERS);
        assertThat(Hovers.at(
                                marked.analysis(),
                                marked.file(),
                                marked.file().lines().fromHost(marked.offset()))
                        .markdown())
                .contains("Partition key 1 of 1");
        assertThat(marked.file().lines().fromHost(1)).isEqualTo(-1);
    }

    @Test
    void theFixAddsTheTableToTheSchemaFile() {
        TestProject fixed = TestProject.of("src/A.java", BY_NAME, "db/s.cql", USERS.replace(";", " -- the last"))
                .after("src/A.java", "Create table");
        assertThat(fixed.text("src/A.java")).isEqualTo(BY_NAME.replace("FROM users", "FROM users_by_name"));
        assertThat(fixed.text("db/s.cql"))
                .contains("-- the last\n;\n\n-- A copy of users.", "\nCREATE TABLE users_by_name (");
        assertThat(fixed.findings("db/s.cql")).isEmpty();
        assertThat(fixed.findings("src/A.java")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "009_users.cql, 010_users_by_name.cql", "V1_2__users.cql, V1_3__users_by_name.cql",
        "1-users.up.cql, 2-users_by_name.up.cql", "v1.9/users.cql, v1.10/users_by_name.cql"
    })
    void orWritesANewMigration(String old, String next) {
        TestProject fixed = TestProject.of("A.java", BY_NAME, "db/" + old, "USE shop;\n" + USERS)
                .after("A.java", "Create table");
        assertThat(fixed.text("db/" + old)).endsWith(USERS);
        assertThat(fixed.text("db/" + next))
                .startsWith("-- A copy of users.")
                .contains("\nCREATE TABLE shop.users_by_name (");
        assertThat(fixed.findings("A.java")).isEmpty();
    }

    @Test
    void aFixLeavesAConstantAloneAndARenameDoesNot() {
        String program =
                "final String T = \"users\";\nrun(\"SELECT name FROM \" + T + \" WHERE name = ?\", \"TRUNCATE \" + T);";
        ProjectWithCursor marked = ProjectWithCursor.of("s.cql", USERS.replace("users", "us|ers"), "A.java", program);
        TestProject fixed = marked.project().after("A.java", "Create table");
        assertThat(fixed.text("A.java")).isEqualTo(program);
        assertThat(fixed.text("s.cql")).contains("users_by_name");

        List<TextEdit> edits = Renamer.at(
                        marked.analysis(),
                        marked.file(),
                        marked.offset(),
                        "people",
                        new RenameEdits.Client(true, false))
                .edits()
                .get(TestProject.id("A.java"));
        assertThat(Programs.edited(marked.analysis().file(TestProject.id("A.java")), edits)
                        .lines()
                        .host()
                        .text())
                .isEqualTo(program.replace("users", "people"));
    }

    @Test
    void aFixThatWouldNeedEscapesIsNotOffered() {
        TestProject project = TestProject.of(
                "A.java",
                "run(\"SELECT nmae FROM users WHERE user_id = ?\");",
                "s.cql",
                USERS.replace("name", "\"Name\""));
        assertThat(project.labels("A.java")).containsExactly("error unknown-column");
        assertThat(project.remedies("A.java")).isEmpty();
    }

    @Test
    void checkShowsTheProgramsOwnLine(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("s.cql"), USERS);
        Files.writeString(root.resolve("A.java"), "// First.\n" + BY_NAME);
        Files.writeString(root.resolve("Plain.java"), "class Plain {}");
        assertThat(CommandRun.of("check", root).out())
                .contains("A.java:2:43: error: Query lacks", " 2 | " + BY_NAME, "in 2 files");
        assertThat(CommandRun.of("format", root.resolve("A.java")).status()).isEqualTo(2);
    }

    @Test
    void allOfAConstantIsShownAtItsNameAndEditedWhereItIsWritten() {
        String program = "final String T = \"users\";\nrun(\"TRUNCATE \" + T);";
        Lines lines = Programs.parse(TestProject.id("A.java"), program).lines();
        int table = lines.text().indexOf("users");
        assertThat(lines.shown(new Span(table, table + 5)).in(program)).isEqualTo("T");
        assertThat(lines.inHost(new Span(table, table + 5)).in(program)).isEqualTo("users");
        assertThat(lines.shown(new Span(table, table + 4)).in(program)).isEqualTo("user");
    }

    @Test
    void completionOffersNothingThatWouldEndTheString() {
        ProjectWithCursor marked = ProjectWithCursor.of(
                "A.java", "run(\"SELECT | FROM users\");", "s.cql", USERS.replace("name", "\"Name\""));
        assertThat(Completions.at(
                                marked.analysis(),
                                marked.file(),
                                marked.file().lines().fromHost(marked.offset()))
                        .suggestions())
                .extracting(Suggestion::label)
                .contains("user_id", "ttl")
                .doesNotContain("Name");
    }

    @Test
    void aHalfTypedCallDoesNotHideTheStringsAfterIt() {
        String program =
                "void a() { run(\"SELECT name FROM users WHERE user_id = \" + id(;\n run(\"TRUNCATE users\"); }";
        Lines lines = Programs.parse(TestProject.id("A.java"), program).lines();
        assertThat(lines.fromHost(program.indexOf("TRUNCATE")))
                .isEqualTo(lines.text().indexOf("TRUNCATE"));
    }
}
