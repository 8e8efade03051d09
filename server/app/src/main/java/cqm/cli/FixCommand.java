package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.Fixer;
import cqm.analysis.Problem;
import cqm.analysis.QuickFix;
import cqm.cli.console.Console;
import cqm.files.Disk;
import cqm.files.FileRewriter;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.project.InputException;
import cqm.project.LoadedProject;
import cqm.syntax.source.FileId;
import cqm.text.Prose;
import cqm.text.UnifiedDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm fix}: applies fixes to files, or prints them as a patch. */
@Command(name = "fix", description = "Apply the safe fixes. Exits with status 1 if errors remain.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FixCommand implements Callable<Integer> {
    private static final int FINDINGS_TRIED = 10;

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
        LoadedProject inputs = LoadedProject.toRewrite(paths, false, console).withProgramsInView();
        Analysis analysis = inputs.analysis();
        List<SourceFile> originals = inputs.files().stream().map(analysis::file).toList();
        long errorsInPrograms = errorsInPrograms(analysis);
        Fixer fixer = new Fixer(analysis, inputs.files(), named);
        int applied = fixer.run();
        List<SourceFile> changed = originals.stream()
                .filter(file -> !file.text().equals(analysis.file(file.id()).text()))
                .toList();
        List<FileId> created =
                fixer.files().subList(originals.size(), fixer.files().size());
        if (diff) {
            console.printExact(Stream.concat(
                            created.stream()
                                    .map(file -> UnifiedDiff.created(
                                            inputs.name(file),
                                            analysis.file(file).text())),
                            changed.stream()
                                    .map(file -> UnifiedDiff.of(
                                            inputs.name(file.id()),
                                            file.text(),
                                            analysis.file(file.id()).text())))
                    .collect(Collectors.joining()));
        } else {
            // One fix may span files, so all must be writable before any is written.
            onDisk(changed, inputs, (path, before, after) -> FileRewriter.requireReplaceable(path, before));
            create(created, inputs);
            onDisk(changed, inputs, FileRewriter::replace);
            originals.stream()
                    .filter(file -> inputs.isStandardInput(file.id()))
                    .forEach(file -> console.printExact(
                            inputs.rewrittenInput(file, analysis.file(file.id()).text())));
            created.forEach(file -> console.err().println("Created " + inputs.name(file) + "."));
        }
        List<Problem> left = inputs.problems();
        console.err()
                .println((diff ? "Would apply " : "Applied ") + applied + (applied == 1 ? " fix" : " fixes") + " in "
                        + Prose.count(changed.size() + created.size(), "file") + "; "
                        + Prose.count(left.size(), "finding") + " left.");
        List<String> onRequest = rulesWithFixes(left, analysis);
        if (!onRequest.isEmpty()) {
            console.err()
                    .println(
                            "There are fixes for " + Prose.and(onRequest)
                                    + ". To apply them, name the rule with --rule, and include every file that they change in the paths.");
        }
        long caused = errorsInPrograms(analysis) - errorsInPrograms;
        if (caused > 0) {
            console.err()
                    .println("The programs still need to be updated: `cqm check` shows "
                            + Prose.count(caused, "new error") + " in them.");
        }
        return caused > 0 || left.stream().anyMatch(problem -> problem.finding().isError()) ? 1 : 0;
    }

    /**
     * The rules that {@code --rule} could fix. Finding a fix takes work and this is only a hint, so a few findings of
     * each rule are tried.
     */
    private static List<String> rulesWithFixes(List<Problem> problems, Analysis analysis) {
        Map<String, List<Problem>> byRule = problems.stream()
                .collect(Collectors.groupingBy(
                        problem -> problem.finding().rule().id(), TreeMap::new, Collectors.toList()));
        byRule.values()
                .removeIf(found -> found.stream()
                        .limit(FINDINGS_TRIED)
                        .allMatch(problem -> analysis.remedies(problem).stream().noneMatch(QuickFix::preferred)));
        return List.copyOf(byRule.keySet());
    }

    /** A file that is already there, such as one that the settings exclude, is never overwritten. */
    private static void create(List<FileId> files, LoadedProject inputs) {
        for (FileId file : files) {
            if (Files.exists(Path.of(file.path()), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(
                        "cannot create " + inputs.name(file) + ": a file of that name is already there");
            }
        }
        for (FileId file : files) {
            try {
                FileRewriter.write(
                        Path.of(file.path()), inputs.analysis().file(file).text());
            } catch (IOException e) {
                throw new InputException("cannot create " + inputs.name(file) + ": " + Disk.reason(e));
            }
        }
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

    private static void onDisk(List<SourceFile> originals, LoadedProject inputs, FileAction action) {
        for (SourceFile file : originals) {
            try {
                if (!inputs.isStandardInput(file.id())) {
                    action.run(
                            Path.of(file.id().path()),
                            file.text(),
                            inputs.analysis().file(file.id()).text());
                }
            } catch (IOException e) {
                throw new InputException("cannot change " + inputs.name(file.id()) + ": " + Disk.reason(e));
            }
        }
    }
}
