package cqm.cli;

import cqm.cli.console.Console;
import cqm.diagram.DiagramFormat;
import cqm.diagram.DiagramView;
import cqm.diagram.view.DataView;
import cqm.diagram.view.DataViewFocus;
import cqm.diagram.view.PictureBuilder;
import cqm.parse.SourceFile;
import cqm.project.InputException;
import cqm.project.LoadedProject;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.text.Prose;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm diagram}: prints a view of a model or a schema as SVG or Mermaid. */
@Command(name = "diagram", description = "Print a diagram of a model or of CQL files.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiagramCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "conceptual, relational, workflow, logical, physical (the default) or data.")
    private DiagramView view = DiagramView.PHYSICAL;

    @Option(names = "--format", paramLabel = "FORMAT", description = "svg (the default) or mermaid.")
    private DiagramFormat format = DiagramFormat.SVG;

    @Option(
            names = {"--table", "--query"},
            paramLabel = "NAME",
            description = "For the data view: the table, or the model's query, to show.")
    private @Nullable String name;

    @Option(
            names = "--line",
            paramLabel = "N",
            description = "For the data view: show the statement on this line of the one file given.")
    private @Nullable Integer line;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; a .cqm file stands for its folder's model, and - is standard input.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        LoadedProject inputs = LoadedProject.read(paths, false, console).withProgramsInView();
        List<FileId> models = inputs.models();
        List<FileId> files = models.isEmpty() ? inputs.schemaFiles() : models;
        if (files.isEmpty()) {
            throw new InputException("there is no .cqm or .cql file in " + String.join(", ", paths));
        } else if (models.size() > 1) {
            throw new InputException("a diagram shows one model; name "
                    + Prose.or(models.stream().map(inputs::name).toList()));
        } else if (!DiagramView.of(files.get(0).language()).contains(view)) {
            throw new InputException(
                    "the " + view.id() + " view needs a .cqm model; CQL has the logical, physical and data views");
        }
        console.out().print(format.render(view.describe(inputs.analysis(), files, focus(inputs, files))));
        return 0;
    }

    private DataViewFocus focus(LoadedProject inputs, List<FileId> files) {
        if (view != DiagramView.DATA && (name != null || line != null)) {
            throw new InputException("--table, --query and --line choose what the data view shows; add --view data");
        } else if (name != null && line != null) {
            throw new InputException("give either a name or --line, not both");
        } else if (name != null && !DataView.canShow(name, new PictureBuilder(inputs.analysis(), files))) {
            throw new InputException("there is no table or query named " + name + " in " + String.join(", ", paths));
        }
        return new DataViewFocus(line == null ? null : statementOn(line, inputs), name);
    }

    private static Segment statementOn(int line, LoadedProject inputs) {
        if (inputs.files().size() != 1) {
            throw new InputException("--line needs exactly one file");
        }
        SourceFile file = inputs.analysis().file(inputs.files().get(0));
        if (line < 1 || line > file.lines().count() || file.segments().isEmpty()) {
            throw new InputException(inputs.name(file.id()) + " has no line " + line);
        }
        return file.segments().get(file.indexAt(file.lines().content(line - 1).start()));
    }
}
