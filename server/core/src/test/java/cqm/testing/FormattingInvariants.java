package cqm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.parse.layout.LayoutToken;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import java.util.List;
import java.util.stream.Stream;

/** A test helper that formats a text and checks the properties that must hold for any text. */
public final class FormattingInvariants {
    private FormattingInvariants() {}

    public static String format(String name, String text) {
        return Formatter.format(SourceFile.parse(TestProject.id(name), text));
    }

    /** Returns the formatted text, after checking that it means the same and that formatting again changes nothing. */
    public static String checked(String name, String text) {
        String formatted = format(name, text);
        assertThat(statements(name, formatted))
                .as("The statements of%n%s", text)
                .isEqualTo(statements(name, text));
        assertThat(findings(name, formatted)).as("The findings of%n%s", text).isEqualTo(findings(name, text));
        assertThat(format(name, formatted)).as("A second run on%n%s", text).isEqualTo(formatted);
        return formatted;
    }

    /** Returns each statement's tokens and comments, and the notes of the statement and its columns or members. */
    private static List<List<?>> statements(String name, String text) {
        return SourceFile.parse(TestProject.id(name), text).segments().stream()
                .filter(segment -> !segment.text().isBlank())
                .<List<?>>map(segment -> {
                    List<LayoutToken> lexemes = LayoutToken.of(segment);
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

    private static Stream<Annotations> notes(Segment segment) {
        Stream<Annotations> parts = Stream.empty();
        if (segment.statement() instanceof Ddl.CreateTable table) {
            parts = table.columns().stream().map(column -> column.notes());
        } else if (segment.statement() instanceof Ddl.CreateType type) {
            parts = type.fields().stream().map(field -> field.notes());
        } else if (segment.statement() instanceof Declaration.Type type) {
            parts = type.members().stream().map(Declaration.Member::notes);
        }
        return Stream.concat(Stream.of(segment.notes()), parts);
    }

    /** Returns the findings without white space, since a message may quote source text that was reformatted. */
    private static List<String> findings(String name, String text) {
        return TestProject.of(name, text).findings(name).stream()
                .map(finding -> TestProject.label(finding) + finding.message().replaceAll("\\s", ""))
                .toList();
    }
}
