package cqm.ide.navigation;

import cqm.testing.CaretMarks;
import cqm.testing.ProjectWithCursor;
import org.junit.jupiter.api.Test;

/** Tests going to a definition and finding references, within CQL and between CQL and a model. */
class NavigationTest {
    private static void definitions(String name, String text, String... others) {
        ProjectWithCursor at = ProjectWithCursor.of(name, text, others);
        CaretMarks carets = new CaretMarks(at.analysis());
        Definitions.at(at.analysis(), at.file(), at.offset())
                .forEach(found -> carets.add(found.file(), found.span(), ""));
        carets.assertAsMarked();
    }

    private static void references(String name, String text, String... others) {
        ProjectWithCursor at = ProjectWithCursor.of(name, text, others);
        CaretMarks carets = new CaretMarks(at.analysis());
        References.at(at.analysis(), at.file(), at.offset(), at.analysis().files())
                .forEach(found -> carets.add(
                        found.location().file(), found.location().span(), found.isDefinition() ? "definition" : ""));
        carets.assertAsMarked();
    }

    @Test
    void aColumnLeadsToItsFile() {
        definitions("q.cql", "SELECT na|me FROM boats;", "s.cql", """
            CREATE TABLE boats (id int PRIMARY KEY, name text);
            --                                      ^^^^
            """);
    }

    @Test
    void aFieldLeadsToTheAlterThatAddedIt() {
        definitions("a.cql", """
            CREATE TYPE spot (x int);
            ALTER TYPE spot ADD y int;
            --                  ^
            CREATE TABLE t (id int PRIMARY KEY, at spot);
            SELECT at.|y FROM t;
            """);
    }

    @Test
    void keyspacesIndexesAndFunctionsHaveDefinitions() {
        definitions("a.cql", """
            CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            --              ^^
            USE k|s;
            """);
        definitions("a.cql", """
            CREATE TABLE t (id int PRIMARY KEY, v int);
            CREATE INDEX by_v ON t (v);
            --           ^^^^
            DROP INDEX b|y_v;
            """);
        definitions("a.cql", """
            CREATE TABLE t (id int PRIMARY KEY, v int);
            CREATE FUNCTION twice (n int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;';
            --              ^^^^^
            SELECT tw|ice(v) FROM t;
            """);
    }

    @Test
    void definitionsLeadToTheOtherLanguage() {
        String model = "entity Boat { id int @key, name text }\n";
        definitions("m.cqm", model + "query bo|ats { SELECT name FROM Boat WHERE id = ? }", "t.cql", """
            CREATE TABLE boats (id int PRIMARY KEY, name text);
            --           ^^^^^
            """);
        definitions("t.cql", "CREATE TABLE boats (id int PRIMARY KEY, na|me text);", "m.cqm", model + """
            --                         ^^^^
            query boats { SELECT name FROM Boat WHERE id = ? }
            """);
    }

    @Test
    void anAttributeIsUsedThroughItsColumns() {
        references("m.cqm", """
            entity Port { id int @key, |name text }
            --                         ^^^^ definition
            entity Boat { id int @key, name text, port Port }
            query boats { SELECT name, port.name FROM Boat WHERE id = ? }
            --                              ^^^^
            """, "q.cql", """
            SELECT name, port_name FROM boats WHERE id = 1;
            --           ^^^^^^^^^
            """);
    }

    @Test
    void aColumnIsUsedThroughViewsAndCommandsButNotInANamesake() {
        references("a.cql", """
            CREATE TABLE t (id int PRIMARY KEY, |v int);
            --                                  ^ definition
            CREATE TABLE u (id int PRIMARY KEY, v int);
            CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE v IS NOT NULL AND id IS NOT NULL PRIMARY KEY (v, id);
            --                                                  ^
            --                                                                                                ^
            SELECT id FROM w WHERE V = 1;
            --                     ^
            SELECT v FROM u;
            COPY t (id, v) TO 'v.csv';
            --          ^
            """);
    }
}
