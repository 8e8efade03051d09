package cqm.diagram;

import cqm.diagram.picture.Picture;
import cqm.diagram.view.DataViewFocus;
import cqm.syntax.source.Language;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The models that the diagram tests draw: the examples, a model of forty tables, and one with awkward names. */
public final class SampleModels {
    private SampleModels() {}

    public static List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : List.of("../examples", "src/test/resources/diagrams")) {
            try (Stream<Path> all = Files.walk(Path.of(folder))) {
                all.filter(file -> Language.ofFile(file.toString()) != null)
                        .sorted()
                        .forEach(files::add);
            }
        }
        return files;
    }

    /** Of the first file; names and texts are in turn. */
    public static Picture picture(DiagramView view, String... namesAndTexts) {
        return view.describe(
                TestProject.of(namesAndTexts).analysis(),
                List.of(TestProject.id(namesAndTexts[0])),
                DataViewFocus.NONE);
    }
}
