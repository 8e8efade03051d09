package cqm.cli;

import cqm.diagram.Format;
import cqm.diagram.View;
import cqm.syntax.FileId;
import cqm.text.Prose;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "diagram", description = "Print a diagram of a model or of CQL files.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiagramCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "conceptual, relational, workflow, logical or physical (the default).")
    private View view = View.PHYSICAL;

    @Option(names = "--format", paramLabel = "FORMAT", description = "svg (the default) or mermaid.")
    private Format format = Format.SVG;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; a .cqm file stands for its folder's model, and - is standard input.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        Inputs inputs = Inputs.read(paths, false, console).withProgramsInView();
        List<FileId> models = inputs.models();
        List<FileId> files = models.isEmpty() ? inputs.schemaFiles() : models;
        if (files.isEmpty()) {
            throw new Failure("there is no .cqm or .cql file in " + String.join(", ", paths));
        } else if (models.size() > 1) {
            throw new Failure("a diagram shows one model; name "
                    + Prose.or(models.stream().map(inputs::name).toList()));
        } else if (!View.of(files.get(0).language()).contains(view)) {
            throw new Failure("the " + view.id() + " view needs a .cqm model; CQL has the logical and physical views");
        }
        console.out().print(format.render(view.describe(inputs.analysis(), files)));
        return 0;
    }
}
