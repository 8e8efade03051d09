package cqm.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.testing.ProjectWithCursor;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that completion never replaces a typed word, even in an editor that accepts the first suggestion on Enter. */
class TypedWordTest {
    private static final String DECLARED = """
            CREATE TYPE address_line (street text);
            CREATE TABLE users_by_name (display_name text PRIMARY KEY, user_id uuid, "order" int);
            entity ChannelMember { member_id uuid @key, tags set<text> }
            query members_by_tag { SELECT * FROM ChannelMember WHERE tags CONTAINS ? }
            """;

    private static List<Suggestion> after(String typed) {
        ProjectWithCursor marked = ProjectWithCursor.of("a.cqm", DECLARED + typed + "|");
        return Completions.at(marked.analysis(), marked.file(), marked.offset()).suggestions();
    }

    private static String inserted(Suggestion suggestion) {
        return Objects.requireNonNullElse(suggestion.snippet(), suggestion.text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "entity A { id uuid @key",
                "entity A { email text @unique",
                "entity A { name text",
                "entity A { name TEXT",
                "entity A { team Team",
                "entity A { member ChannelMember",
                "select",
                "SELECT",
                "create",
                "insert",
                "begin batch",
                "SELECT * FROM users_by_name",
                "SELECT * FROM users_by_name order",
                "SELECT * FROM users_by_name WHERE user_id = ? ALLOW FILTERING",
                "SELECT * FROM users_by_name LIMIT 10",
                "ALTER TABLE users_by_name WITH cdc = true",
                "-- ask @kim",
                "-- see the text"
            })
    void nothingIsOfferedAfterAFinishedWordSoEnterStartsALine(String typed) {
        assertThat(after(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        entity A { channel Channel           | Channel | ChannelMember
        entity A { channel channel           | channel | ChannelMember
        entity A { at Time                   | Time    | timestamp
        entity A { at time                   | time    | timestamp
        entity A { home address              | address | address_line
        entity A { names set                 | set     | set<${1:text}>
        entity A { name text @size           | @size   | @size(${1:2 KB})
        entity A extends Channel             | Channel | ChannelMember
        query q { SELECT tag                 | tag     | tags
        query q { SELECT * FROM Channel      | Channel | ChannelMember
        write w { UPDATE ChannelMember SET tag | tag   | tags
        workflow w { members                 | members | members_by_tag
        workflow w { mbt                     | mbt     | members_by_tag
        SELECT name                          | name    | display_name
        SELECT * FROM users                  | users   | users_by_name
        SELECT * FROM users_by_name WHERE id | id      | user_id
        """)
    void aWordThatMayBeMeantComesBeforeTheOthers(String typed, String word, String other) {
        assertThat(after(typed))
                .extracting(TypedWordTest::inserted)
                .startsWith(word)
                .contains(other);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        entity A { id uu                       | uuid
        entity A { id uuid @k                  | @key
        SELECT * FROM users_by_name WH         | WHERE
        SELECT * FROM users_by_name WHERE dis  | display_name
        SELECT * FROM users_by_name WHERE "or  | "order"
        ALTER TABLE users_by_name WITH gc      | 'gc_grace_seconds = '
        """)
    void aWordThatCanOnlyBeUnfinishedIsCompleted(String typed, String completed) {
        assertThat(inserted(after(typed).get(0))).isEqualTo(completed);
    }

    @Test
    void aPathIsCompletedAboveTheRestOfItsQuery() {
        ProjectWithCursor marked = ProjectWithCursor.of("a.cqm", """
                entity Parcel { code text @key, sent_at timestamp }
                entity Scan { parcel Parcel @key, depot text }
                query scans {
                  SELECT depot, parcel.code, parcel.sent|
                  FROM Scan
                }
                """);
        assertThat(Completions.at(marked.analysis(), marked.file(), marked.offset())
                        .suggestions())
                .extracting(Suggestion::label)
                .containsExactly("sent", "sent_at");
    }

    @Test
    void templatesAndLooseMatchesAreStillOffered() {
        assertThat(after("sel")).extracting(Suggestion::label).contains("select from", "SELECT");
        assertThat(after("entity")).extracting(Suggestion::kind).contains(Suggestion.Kind.SNIPPET);
        assertThat(after("entity A { at tstamp")).extracting(Suggestion::label).contains("timestamp");
    }

    /** The file ends at the cursor, as it does while it is first typed, so later declarations are not known yet. */
    @Test
    void noWordOfTheExamplesIsReplaced() {
        List<String> replaced = new ArrayList<>();
        int[] offers = {0};
        RandomEdits.examples().forEach((name, text) -> {
            Analysis analysis = TestProject.of(name, text).analysis();
            SourceFile whole = analysis.file(TestProject.id(name));
            Matcher word = Pattern.compile("\\w+(?=\\s)").matcher(text);
            while (word.find()) {
                SourceFile typed = whole.withText(text.substring(0, word.end()));
                analysis.put(typed);
                Completions.Result result = Completions.at(analysis, typed, word.end());
                result.suggestions().stream().findFirst().ifPresent(first -> {
                    offers[0]++;
                    if (!inserted(first).equals(result.replaced().in(text))) {
                        replaced.add(name + ": " + word.group() + " became " + inserted(first));
                    }
                });
            }
        });
        assertThat(offers[0]).isGreaterThan(20);
        assertThat(replaced).isEmpty();
    }
}
