package cqm.rules.model.queries;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Visibility;
import cqm.testing.TestProject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the hint for an unused column: which other files can need the column, and the text that the fix leaves. */
class UnusedColumnTest {
    private static final String MODEL = """
            entity User { user_id uuid @key, name text, bio text }
            query users { SELECT name FROM User WHERE user_id = ? }
            """;
    private static final String TABLE = "CREATE TABLE users (user_id uuid PRIMARY KEY, name text, bio text);\n";

    private static List<Finding> hints(TestProject project, String file) {
        return project.findings(file).stream()
                .filter(finding -> finding.rule() == CommonRuleId.UNUSED_COLUMN)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1 | q.cql  | SELECT name FROM users WHERE user_id = ?; -- not bio
            0 | q.cql  | SELECT BIO FROM users WHERE user_id = ?;
            0 | q.cql  | SELECT * FROM users WHERE user_id = ?;
            0 | q.cql  | SELECT ${columns} FROM users WHERE user_id = ?;
            0 | q.cql  | INSERT INTO users JSON ?;
            0 | q.cql  | BEGIN BATCH UPDATE users SET bio = ? WHERE user_id = ?; APPLY BATCH;
            0 | b.cqm  | CREATE INDEX ON users (bio) USING 'sai';
            0 | q.cql  | CREATE INDEX ON users (bio) USING 'sai';
            0 | b.cqm  | CREATE MATERIALIZED VIEW v AS SELECT bio, user_id FROM users WHERE bio IS NOT NULL AND user_id IS NOT NULL PRIMARY KEY (bio, user_id);
            0 | q.cql  | CREATE MATERIALIZED VIEW v AS SELECT bio, user_id FROM users WHERE bio IS NOT NULL AND user_id IS NOT NULL PRIMARY KEY (bio, user_id);
            1 | app.py | session.execute("SELECT name FROM users WHERE user_id = ?")
            0 | app.py | session.execute("SELECT bio FROM users WHERE user_id = ?")
            0 | app.py | session.execute(f"SELECT {columns} FROM users WHERE user_id = ?")
            0 | b.cqm  | query bios using users { SELECT bio FROM User WHERE user_id = ? }
            0 | b.cqm  | query bios using users { SELECT bi FROM User WHERE user_id = ? }
            0 | b.cqm  | query bios using users { SELECT bio, FROM User WHERE user_id = ? }
            """)
    void otherFilesCanNeedTheColumn(int expected, String file, String text) {
        assertThat(hints(TestProject.of("a.cqm", MODEL + TABLE, file, text), "a.cqm"))
                .hasSize(expected);
    }

    @Test
    void isFadedOnTheColumnAndListedOnlyIfTheSettingsSaySo() {
        assertThat(hints(TestProject.of("a.cqm", MODEL, "b.cqm", TABLE), "b.cqm"))
                .singleElement()
                .matches(hint -> hint.visibility() == Visibility.FADED
                        && hint.span().in(TABLE).equals("bio"));
        TestProject raised =
                TestProject.of("a.cqm", MODEL + TABLE, "cqm.json", "{\"rules\": {\"unused-column\": \"info\"}}");
        assertThat(hints(raised, "a.cqm")).singleElement().matches(Finding::isListed);
    }

    @Test
    void isOnTheQueryWhereTheTableIsInPlainCql() {
        TestProject project = TestProject.of("a.cqm", MODEL, "schema.cql", TABLE);
        assertThat(hints(project, "a.cqm")).singleElement().matches(hint -> hint.visibility() == Visibility.HINT);
        assertThat(project.after("a.cqm", "Remove column bio").text("schema.cql"))
                .isEqualTo("CREATE TABLE users (user_id uuid PRIMARY KEY, name text);\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (bio text, name text, user_id uuid PRIMARY KEY);                              | (name text, user_id uuid PRIMARY KEY);
            (user_id uuid PRIMARY KEY, bio text MASKED WITH mask_inner(1, 2), name text); | (user_id uuid PRIMARY KEY, name text);
            (user_id uuid PRIMARY KEY, name text, bio text,);                             | (user_id uuid PRIMARY KEY, name text, );
            (~ name text, -- a~ -- b~ bio text, -- c~ -- d~ user_id uuid PRIMARY KEY~);   | (~ name text, -- a~ -- d~ user_id uuid PRIMARY KEY~);
            (~ user_id uuid PRIMARY KEY,~ name text, -- a~ bio text -- b~);               | (~ user_id uuid PRIMARY KEY,~ name text -- a~);
            (~ /* a */ name text,~ bio text,~ user_id uuid PRIMARY KEY);                  | (~ /* a */ name text,~ user_id uuid PRIMARY KEY);
            (user_id uuid PRIMARY KEY);~ALTER TABLE users ADD (name text, bio text);      | (user_id uuid PRIMARY KEY);~ALTER TABLE users ADD (name text);
            (user_id uuid PRIMARY KEY, name text);~ALTER TABLE users ADD bio text;~-- a   | (user_id uuid PRIMARY KEY, name text);~-- a
            """)
    void theFixTakesTheColumnItsCommaAndItsComments(String before, String after) {
        for (String lineEnd : List.of("\n", "\r\n")) {
            String head = MODEL + "CREATE TABLE users ";
            assertThat(TestProject.of("a.cqm", head + before.replace("~", lineEnd))
                            .fixed("a.cqm", "Remove column bio"))
                    .isEqualTo(head + after.replace("~", lineEnd));
        }
    }
}
