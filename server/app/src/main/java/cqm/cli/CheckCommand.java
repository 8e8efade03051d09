package cqm.cli;

import cqm.analysis.Problem;
import cqm.cli.console.Console;
import cqm.cli.report.MachineReports;
import cqm.cli.report.SarifReport;
import cqm.cli.report.TextReport;
import cqm.finding.Severity;
import cqm.project.LoadedProject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/**
 * {@code cqm check}: prints the findings in CQL scripts, in {@code .cqm} models, and in the CQL strings of application
 * code.
 */
@Command(name = "check", description = "Report what Cassandra would refuse, and what would hurt in production.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        GITHUB
    }

    @ParentCommand
    private Main main;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, sarif or github.")
    private Format format = Format.TEXT;

    @Option(names = "--isolated", description = "Check each file without the schema of other files.")
    private boolean isolated;

    @Option(names = "--strict", description = "Exit with status 1 on warnings too.")
    private boolean strict;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files and folders; - is standard input.")
    private List<String> paths;

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        LoadedProject inputs = LoadedProject.toCheck(paths, isolated, console);
        List<Problem> problems = inputs.problems();
        switch (format) {
            case TEXT -> new TextReport(inputs, console.out(), console.colour()).print(problems);
            case JSON -> MachineReports.json(problems, inputs, console.out());
            case SARIF -> SarifReport.print(problems, inputs, console.out());
            case GITHUB -> MachineReports.github(problems, inputs, console.out());
        }
        boolean failed = problems.stream()
                .map(problem -> problem.finding().severity())
                .anyMatch(severity -> severity == Severity.ERROR || (strict && severity == Severity.WARNING));
        return failed ? 1 : 0;
    }
}
