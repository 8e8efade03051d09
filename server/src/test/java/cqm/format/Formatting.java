package cqm.format;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.Lexeme;
import cqm.parse.SourceFile;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Notes;
import cqm.syntax.Segment;
import cqm.testing.Project;
import java.util.List;
import java.util.stream.Stream;

/** What must hold of formatting any text. */
final class Formatting {
    private Formatting() {}

    static String format(String name, String text) {
        return Formatter.format(SourceFile.parse(Project.id(name), text));
    }

    /** Returns the formatted text, having checked that it means the same and is a fixed point. */
    static String checked(String name, String text) {
        String formatted = format(name, text);
        assertThat(statements(name, formatted))
                .as("The statements of%n%s", text)
                .isEqualTo(statements(name, text));
        assertThat(findings(name, formatted)).as("The findings of%n%s", text).isEqualTo(findings(name, text));
        assertThat(format(name, formatted)).as("A second run on%n%s", text).isEqualTo(formatted);
        return formatted;
    }

    /** Each one's tokens and comments, and the documentation and facts of it and its parts. */
    private static List<List<?>> statements(String name, String text) {
        return SourceFile.parse(Project.id(name), text).segments().stream()
                .filter(segment -> !segment.text().isBlank())
                .<List<?>>map(segment -> {
                    List<Lexeme> lexemes = Lexeme.of(segment);
                    return List.of(
                            lexemes == null
                                    ? segment.text().strip()
                                    : lexemes.stream()
                                            .map(lexeme -> lexeme.span().in(segment.text()))
                                            .toList(),
                            notes(segment)
                                    .map(notes -> notes.toString().replaceAll("Span\\[.*?]", ""))
                                    .toList());
                })
                .toList();
    }

    private static Stream<Notes> notes(Segment segment) {
        Stream<Notes> parts = Stream.empty();
        if (segment.statement() instanceof Ddl.CreateTable table) {
            parts = table.columns().stream().map(column -> column.notes());
        } else if (segment.statement() instanceof Ddl.CreateType type) {
            parts = type.fields().stream().map(field -> field.notes());
        } else if (segment.statement() instanceof Declaration.Type type) {
            parts = type.members().stream().map(Declaration.Member::notes);
        }
        return Stream.concat(Stream.of(segment.notes()), parts);
    }

    /** A message may quote the source, so its white space does not count. */
    private static List<String> findings(String name, String text) {
        return Project.of(name, text).findings(name).stream()
                .map(finding -> Project.label(finding) + finding.message().replaceAll("\\s", ""))
                .toList();
    }
}
