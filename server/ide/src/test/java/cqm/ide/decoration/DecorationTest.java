package cqm.ide.decoration;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CaretMarks;
import cqm.testing.ProjectWithCursor;
import cqm.text.Span;
import org.junit.jupiter.api.Test;

/** Tests inlay hints, semantic colouring and code lenses. */
class DecorationTest {
    /** Checks the hints from the cursor to the end of the file against the carets in the text. */
    private static void hints(String name, String text) {
        ProjectWithCursor at = ProjectWithCursor.of(name, text);
        CaretMarks carets = new CaretMarks(at.analysis());
        InlayHints.in(
                        at.analysis(),
                        at.file(),
                        new Span(at.offset(), at.file().text().length()))
                .forEach(hint -> carets.add(
                        at.file().id(), Span.at(hint.offset()), hint.label().replaceAll(" \\(.*\\)", "")));
        carets.assertAsMarked();
    }

    @Test
    void columnsHaveTheirMarks() {
        hints("a.cql", """
            |CREATE TABLE t (a int, b int, c int, d int STATIC, e int, PRIMARY KEY (a, b, c))
            --                   ^ ‹partition key›
            --                          ^ ‹clustering ↑›
            --                                 ^ ‹clustering ↓›
            --                                               ^ ‹one per partition›
              WITH CLUSTERING ORDER BY (b ASC, c DESC);
            CREATE TABLE u (id uuid PRIMARY KEY, v int);
            --                                 ^ ‹partition key›
            """);
    }

    @Test
    void longListsOfValuesAreLabelledWithinTheRange() {
        hints("a.cql", """
            INSERT INTO t (a, b, c, d) VALUES (1,| 2, :c, ?);
            --                                    ^ b:
            --                                           ^ d:
            INSERT INTO t (a, b) VALUES (1, 2);
            """);
    }

    @Test
    void factsGiveASize() {
        hints("m.cqm", """
            |@count(500 per port)
            entity Boat { id int @key, port text }
            entity Port { id int @key }
            query boats { SELECT id FROM Boat WHERE port = ? }
            --         ^ ≈ 500 rows
            query ports { SELECT id FROM Port WHERE id = ? }
            """);
    }

    @Test
    void namesAreColouredByRole() {
        ProjectWithCursor at = ProjectWithCursor.of(
                "q.cql", """
            |SELECT s, max(v) FROM t WHERE k = 1 AND c = 2;
            --     ^ PROPERTY[STATIC]
            --        ^^^ FUNCTION[BUILT_IN]
            --            ^ PROPERTY[]
            --                    ^ STRUCT[]
            --                            ^ PROPERTY[READ_ONLY, PARTITION_KEY]
            --                                      ^ PROPERTY[READ_ONLY, CLUSTERING]
            """, "s.cql", "CREATE TABLE t (k int, c int, s int STATIC, v int, PRIMARY KEY (k, c));");
        CaretMarks carets = new CaretMarks(at.analysis());
        SemanticToken.in(at.analysis(), at.file(), new Span(0, at.file().text().length()))
                .forEach(token -> carets.add(at.file().id(), token.span(), "" + token.type() + token.traits()));
        carets.assertAsMarked();
    }

    @Test
    void lensesTieQueriesToTables() {
        ProjectWithCursor at = ProjectWithCursor.of("m.cqm", """
            entity Boat { id int @key, port text }
            query |boats { SELECT port FROM Boat WHERE id = ? }
            --    ^^^^^ Table boats
            --    ^^^^^ Show CQL
            query by_port { SELECT id FROM Boat WHERE port = ? }
            --    ^^^^^^^ Generate table
            --    ^^^^^^^ Show CQL
            CREATE TABLE boats (id int PRIMARY KEY, port text);
            --           ^^^^^ 1 query, 2 statements
            """, "q.cql", "SELECT * FROM boats; TRUNCATE boats;");
        CaretMarks carets = new CaretMarks(at.analysis());
        for (Lens lens : Lens.in(at.analysis(), at.file())) {
            carets.add(
                    at.file().id(),
                    lens.span(),
                    Lenses.at(at.analysis(), at.file(), lens.span().start()).title(lens.action()));
        }
        carets.assertAsMarked();
        assertThat(((Lenses.Show)
                                Lenses.at(at.analysis(), at.file(), at.offset()).click(Lens.Action.SHOW_CQL))
                        .cql())
                .containsSubsequence("SELECT", "FROM boats", "id = :id");
    }
}
