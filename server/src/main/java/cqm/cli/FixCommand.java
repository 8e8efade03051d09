package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.Fixer;
import cqm.analysis.Problem;
import cqm.embedded.Programs;
import cqm.files.Disk;
import cqm.files.Rewriter;
import cqm.parse.SourceFile;
import cqm.text.Prose;
import cqm.text.UnifiedDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "fix", description = "Apply the safe fixes. Exits with status 1 if errors remain.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FixCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--rule",
            paramLabel = "ID",
            description = "Also apply this rule's best fix, even one that changes a primary key. May be repeated.")
    private List<String> rules = new ArrayList<>();

    @Option(names = "--diff", description = "Print the changes instead of making them.")
    private boolean diff;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; - fixes standard input to standard output.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        Set<String> named = rules.stream().map(ExplainCommand::known).collect(Collectors.toSet());
        Inputs inputs = Inputs.toRewrite(paths, false, console).withProgramsInView();
        Analysis analysis = inputs.analysis();
        List<SourceFile> originals = inputs.files().stream().map(analysis::file).toList();
        long errorsInPrograms = errorsInPrograms(analysis);
        int applied = new Fixer(analysis, inputs.files(), named).run();
        List<SourceFile> changed = originals.stream()
                .filter(file -> !file.text().equals(analysis.file(file.id()).text()))
                .toList();
        if (diff) {
            changed.forEach(file -> console.out()
                    .print(UnifiedDiff.of(
                            inputs.name(file.id()),
                            file.text(),
                            analysis.file(file.id()).text())));
        } else {
            // One fix may span files, so all must be writable before any is written.
            onDisk(changed, inputs, (path, before, after) -> Rewriter.requireReplaceable(path, before));
            onDisk(changed, inputs, Rewriter::replace);
            originals.stream()
                    .filter(file -> inputs.isStandardInput(file.id()))
                    .forEach(file ->
                            inputs.printRewritten(file, analysis.file(file.id()).text()));
        }
        List<Problem> left = inputs.problems();
        console.err()
                .println((diff ? "Would apply " : "Applied ") + applied + (applied == 1 ? " fix" : " fixes") + " in "
                        + Prose.count(changed.size(), "file") + "; " + Prose.count(left.size(), "finding") + " left.");
        List<String> onRequest = left.stream()
                .filter(problem -> !analysis.remedies(problem).isEmpty())
                .map(problem -> problem.finding().rule().id())
                .distinct()
                .sorted()
                .toList();
        if (!onRequest.isEmpty()) {
            console.err()
                    .println("There are fixes for " + Prose.and(onRequest)
                            + ". Each needs its --rule, and every file that it changes among the paths.");
        }
        long caused = errorsInPrograms(analysis) - errorsInPrograms;
        if (caused > 0) {
            console.err()
                    .println("The programs have yet to follow: `cqm check` shows " + Prose.count(caused, "new error")
                            + " in them.");
        }
        return caused > 0 || left.stream().anyMatch(problem -> problem.finding().isError()) ? 1 : 0;
    }

    private static long errorsInPrograms(Analysis analysis) {
        return analysis.files().stream()
                .filter(Programs::isProgram)
                .flatMap(file -> analysis.problems(file).stream())
                .filter(problem -> problem.finding().isError())
                .count();
    }

    private interface FileAction {
        void run(Path path, String before, String after) throws IOException;
    }

    private static void onDisk(List<SourceFile> originals, Inputs inputs, FileAction action) {
        for (SourceFile file : originals) {
            try {
                if (!inputs.isStandardInput(file.id())) {
                    action.run(
                            Path.of(file.id().path()),
                            file.text(),
                            inputs.analysis().file(file.id()).text());
                }
            } catch (IOException e) {
                throw new Failure("cannot change " + inputs.name(file.id()) + ": " + Disk.reason(e));
            }
        }
    }
}
