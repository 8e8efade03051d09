package cqm.testing;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import java.util.Arrays;
import java.util.stream.Stream;

/** A test project whose first file has a {@code |} to mark the cursor. */
public record ProjectWithCursor(TestProject project, SourceFile file, int offset) {
    public static ProjectWithCursor of(String name, String textWithCursor, String... otherNamesAndTexts) {
        int offset = textWithCursor.indexOf('|');
        TestProject project = TestProject.of(Stream.concat(
                        Stream.of(name, textWithCursor.substring(0, offset) + textWithCursor.substring(offset + 1)),
                        Arrays.stream(otherNamesAndTexts))
                .toArray(String[]::new));
        return new ProjectWithCursor(project, project.analysis().file(TestProject.id(name)), offset);
    }

    public Analysis analysis() {
        return project.analysis();
    }
}
