package cqm.parse;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.syntax.facts.Annotations;
import cqm.syntax.facts.Fact;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which comments document a statement or column, and how facts are parsed. */
class NotesTest {
    private static Segment parse(String name, String text) {
        return SourceFile.parse(TestProject.id(name), text).segments().get(0);
    }

    @Test
    void onlyTheCommentDirectlyAboveDocumentsAStatement() {
        Annotations notes = parse(
                        "a.cql",
                        "-- Licence.\n\n/* Tides,\n * by port. */\n-- @grows(2 per day per partition) Ask me@key(org).\nUSE a; -- Beside.")
                .notes();
        assertThat(notes.documentation()).isEqualTo("Tides,\nby port.\nAsk me@key(org).");
        assertThat(notes.facts()).singleElement().isInstanceOf(Fact.Grows.class);
    }

    @Test
    void aColumnHasTheCommentsAboveAndBesideIt() {
        Ddl.CreateTable table = (Ddl.CreateTable) parse("a.cql", """
                CREATE TABLE t ( -- Nobody's.
                  a int PRIMARY KEY, -- The key.
                  -- The body.
                  b text, c text -- @size(2 KB)
                );""").statement();
        assertThat(table.columns())
                .extracting(column -> column.notes().documentation())
                .containsExactly("The key.", "The body.", "");
        assertThat(table.columns().get(2).notes().first(Fact.Size.class).bytes())
                .isEqualTo(2000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "@count(5M); 5e6",
                "@count(1,500 per user); 1500",
                "@count(2.5k); 2500",
                "@grows(86400 per day); 1",
                "@GROWS(60 per user per minute); 1",
                "@grows(1 per 5 seconds per user); 0.2",
                "@keep(90 days); 7776000",
                "@size(1 KiB); 1024",
                "@size(80B); 80",
                "@grows(1\u00a0per\u202fsecond); 1",
                "@size(2\u00a0KB); 2000",
                "@hottest(40%); 0.4"
            })
    void readsAmounts(String written, double amount) throws ReflectiveOperationException {
        Fact fact = parse("a.cqm", written + " entity E { id uuid @key }")
                .notes()
                .facts()
                .get(0);
        Number read =
                (Number) fact.getClass().getRecordComponents()[0].getAccessor().invoke(fact);
        assertThat(read.doubleValue()).isEqualTo(amount);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@count(0)",
                "@grows(5)",
                "@keep(90)",
                "@hottest(140%)",
                "@key(1)",
                "@ignore",
                "@size(2 KB",
                "@nothing"
            })
    void refusesWhatItCannotRead(String written) {
        assertThat(parse("a.cqm", written + "\nentity E { id uuid @key }")
                        .notes()
                        .facts())
                .singleElement()
                .isInstanceOf(Fact.Invalid.class);
    }
}
