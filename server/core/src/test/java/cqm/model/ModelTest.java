package cqm.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.concept.Member;
import cqm.model.concept.PathResolver;
import cqm.model.table.CopiedColumn;
import cqm.model.table.TableLayout;
import cqm.parse.SourceFile;
import cqm.schema.NativeType;
import cqm.settings.Target;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import cqm.testing.TestProject;
import cqm.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that an edit to a model rebuilds what it affects, and reuses the rest. */
class ModelTest {
    private static final String TEXT = """
            entity User { user_id uuid @key, name text }
            entity Tag { label text @key, uses int }
            entity Post { post_id uuid @key, author User, title text }
            query posts { SELECT title, author.name FROM Post WHERE author = ? }
            query tags { SELECT uses FROM Tag WHERE label = ? }
            write rename_user { UPDATE User SET name }
            """;

    private final SourceFile file = SourceFile.parse(TestProject.id("a.cqm"), TEXT);
    private final Model model = next(Model.EMPTY, file);

    private static Model next(Model model, SourceFile file) {
        return model.next(
                file.segments().stream()
                        .filter(segment -> segment.statement() instanceof Declaration)
                        .toList(),
                "",
                Target.CASSANDRA_5_0);
    }

    private Model edited(String from, String to) {
        model.queries();
        model.writes();
        return next(model, file.withText(TEXT.replace(from, to)));
    }

    @Test
    void anEditKeepsWhatItDoesNotTouch() {
        Model next = edited("uses int", "uses bigint");
        assertThat(next.type("Post")).isSameAs(model.type("Post"));
        assertThat(next.query("posts")).isSameAs(model.query("posts"));
        assertThat(next.write("rename_user")).isSameAs(model.write("rename_user"));
        assertThat(next.derivedTable("tags").column("uses").type()).isEqualTo(NativeType.BIGINT);
    }

    @Test
    void anEditReachesQueriesThroughReferences() {
        assertThat(edited("name text", "name ascii")
                        .derivedTable("posts")
                        .column("author_name")
                        .type())
                .isEqualTo(NativeType.ASCII);
    }

    @Test
    void aTypeThatComesBackIsSeenAgain() {
        Model without = edited("entity Tag", "entity Tab");
        assertThat(without.derivedTable("tags").isPartial()).isTrue();
        assertThat(next(without, file).derivedTable("tags").isPartial()).isFalse();
    }

    @Test
    void aSelectOfOnlyStaticsAlsoReturnsTheRowsThatItSearches() {
        ModelQuery query = edited(
                        "title, author.name FROM Post WHERE author = ?",
                        "author.name FROM Post WHERE post_id = ? AND title > ?")
                .query("posts");
        assertThat(query.read(query.derived()).cql("")).startsWith("SELECT post_id, title, author_name\n");
    }

    @Test
    void tracesAHalfTypedPath() {
        PathResolver scope = model.scope(List.of("Post"));
        List<Name> names = Stream.of("author", "nam")
                .map(name -> Name.of(name, Span.at(0)))
                .toList();
        assertThat(scope.trace(names)).map(Object::toString).containsExactly("Post.author");
        assertThat(scope.membersAfter(names.subList(0, 1))).map(Member::name).containsExactly("user_id", "name");
        assertThat(model.scope(List.of("Nothing")).membersAfter(List.of())).isEmpty();
    }

    @Test
    void listsTheCopiesOfAMember() {
        List<TableLayout> tables =
                model.queries().stream().map(ModelQuery::derived).toList();
        assertThat(CopiedColumn.of(model.type("User").member("name"), tables))
                .map(copy -> copy.column().name())
                .containsExactly("author_name");
        assertThat(CopiedColumn.of(model.type("Post").member("author"), tables))
                .map(copy -> copy.column().name())
                .containsExactly("author_id");
    }

    @Test
    void aModelSpansTheFilesOfItsFolderAndNoOthers() {
        TestProject project = TestProject.of(
                "one/queries.cqm", "query users { SELECT name FROM User WHERE user_id = ? }",
                "one/types.cqm", "entity User { user_id uuid @key, name text }",
                "two/other.cqm", "query posts { SELECT * FROM User }\nCREATE TABLE users (id int PRIMARY KEY);");
        assertThat(project.labels("one/queries.cqm")).containsExactly("info query-without-table");
        assertThat(project.labels("two/other.cqm")).containsExactly("error unknown-entity");
    }

    /** A half-typed declaration must cause no errors in the other declarations. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "entity User { user_id uuid @key, name text }",
                "query posts { SELECT title, author.name FROM Post WHERE author = ? }"
            })
    void aHalfTypedDeclarationBlamesNoOther(String declaration) {
        String rest = TEXT.replace(declaration, "")
                + "workflow read { posts -> rename_user }\nSELECT title FROM posts WHERE author_id = ?;";
        for (int length = declaration.indexOf('{'); length < declaration.length(); length++) {
            TestProject project = TestProject.of("a.cqm", rest, "b.cqm", declaration.substring(0, length));
            assertThat(project.labels("a.cqm"))
                    .as(declaration.substring(0, length))
                    .allMatch("info query-without-table"::equals);
        }
    }
}
