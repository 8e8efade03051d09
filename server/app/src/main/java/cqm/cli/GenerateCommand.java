package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.cli.console.Console;
import cqm.cli.report.TextReport;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.script.StatementScript;
import cqm.project.InputException;
import cqm.project.LoadedProject;
import cqm.project.ModelSchema;
import cqm.schema.Catalog;
import cqm.syntax.source.FileId;
import cqm.text.Prose;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm generate}: prints a model's schema, or the statements of its queries and writes. */
@Command(name = "generate", description = "Print a model's schema as a script for cqlsh, or its statements.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(names = "--statements", description = "Print each query's SELECT and each write's statements instead.")
    private boolean statements;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; a .cqm file stands for its folder's model.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        LoadedProject inputs = LoadedProject.read(paths, false, console);
        Analysis analysis = inputs.analysis();
        List<FileId> models = inputs.models();
        if (models.isEmpty()) {
            throw new InputException("there is no .cqm file in " + String.join(", ", paths));
        }
        List<Problem> errors = models.stream()
                .flatMap(model -> ModelSchema.errors(analysis, model).stream())
                .toList();
        if (!errors.isEmpty()) {
            new TextReport(inputs, console.err(), console.colour()).print(errors);
            return 1;
        }
        StringJoiner scripts = new StringJoiner("\n");
        for (FileId file : models) {
            Model model = analysis.model(file);
            Catalog catalog = analysis.context(file, 0).finalCatalog();
            List<ModelQuery> unserved = statements ? StatementScript.unserved(model, catalog) : List.of();
            if (!unserved.isEmpty()) {
                console.err()
                        .println("cqm: no table serves "
                                + Prose.and(
                                        unserved.stream().map(ModelQuery::name).toList()) + "; run cqm check");
                return 1;
            }
            scripts.add(statements ? StatementScript.of(model, catalog) : ModelSchema.script(analysis, file));
        }
        console.printCql(scripts.toString());
        return 0;
    }
}
