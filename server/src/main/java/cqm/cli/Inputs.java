package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.embedded.Programs;
import cqm.files.Disk;
import cqm.files.Rewriter;
import cqm.files.Walk;
import cqm.parse.SourceFile;
import cqm.syntax.Declaration;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.workspace.Script;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files that a command was given, analysed with the rest of their project in view. */
final class Inputs {
    private static final String STANDARD_INPUT = "<stdin>";

    /** Checking and rewriting pass over an excluded file even if it is named, since hooks name every changed file. */
    private enum Purpose {
        READ,
        REWRITE,
        CHECK
    }

    private final Analysis analysis;
    private final Console console;
    private final Projects projects;
    private final Map<FileId, String> shownNames = new LinkedHashMap<>();
    private byte[] piped = {};

    private Inputs(List<String> paths, boolean isolated, Purpose purpose, Console console) {
        this.analysis = new Analysis(isolated, console::fault);
        this.console = console;
        this.projects = new Projects(analysis);
        List<Path> asked = new ArrayList<>();
        for (String written : paths) {
            if (written.equals("-")) {
                readStandardInput(projects.enter(Path.of("")));
            } else {
                asked.addAll(filesAt(written, purpose));
            }
        }
        asked.forEach(file -> shownNames.putIfAbsent(Disk.id(file), file.toString()));
        projects.tops().forEach(top -> analysis.addRoot(Disk.spellFolder(top)));
        Map<FileId, Path> all = new LinkedHashMap<>();
        Stream.concat(asked.stream(), isolated ? Stream.empty() : projects.files(false).stream())
                .forEach(file -> all.putIfAbsent(Disk.id(file), file));
        load(all.values());
    }

    /** Each path is a file, a folder, or {@code -} for standard input. */
    static Inputs read(List<String> paths, boolean isolated, Console console) {
        return new Inputs(paths, isolated, Purpose.READ, console);
    }

    static Inputs toRewrite(List<String> paths, boolean isolated, Console console) {
        return new Inputs(paths, isolated, Purpose.REWRITE, console);
    }

    /** Also the CQL in the strings of programs. */
    static Inputs toCheck(List<String> paths, boolean isolated, Console console) {
        return new Inputs(paths, isolated, Purpose.CHECK, console);
    }

    private List<Path> filesAt(String written, Purpose purpose) {
        // Java takes it for the current folder, but it is more likely a variable that was never set.
        if (written.isEmpty()) {
            throw new Failure("a path is empty; write . for the current folder");
        }
        Path path = Path.of(written);
        try {
            path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        } catch (IOException e) {
            throw new Failure("cannot read " + written + ": " + Disk.reason(e));
        }
        projects.enter(path);
        if (Files.isDirectory(path)) {
            return projects.below(path, Integer.MAX_VALUE, purpose == Purpose.CHECK);
        }
        if (purpose != Purpose.CHECK && Walk.isProgram(path)) {
            throw new Failure(written + " is a program: only `cqm check` takes those");
        }
        return purpose == Purpose.READ || projects.isSource(path) ? List.of(path) : List.of();
    }

    /** Brings the project's programs into view, as an editor has them, for their uses of the tables. */
    Inputs withProgramsInView() {
        load(projects.files(true).stream().filter(Walk::isProgram).toList());
        return this;
    }

    private void load(Collection<Path> files) {
        files.parallelStream()
                .map(this::parse)
                .flatMap(Optional::stream)
                .toList()
                .forEach(this::add);
    }

    /** A program with no CQL in it does not count as a file that was checked. */
    private void add(SourceFile file) {
        if (Programs.isProgram(file.id()) && file.segments().isEmpty()) {
            shownNames.remove(file.id());
        } else {
            analysis.put(file);
        }
    }

    Analysis analysis() {
        return analysis;
    }

    /** The files that were asked for, in order. */
    List<FileId> files() {
        return List.copyOf(shownNames.keySet());
    }

    /** Those that make the schema: not a migration's way back, unless it is the only file. */
    List<FileId> schemaFiles() {
        return files().stream()
                .filter(file -> shownNames.size() == 1 || !Script.isUndo(file))
                .toList();
    }

    /** Of the {@code .cqm} files that were asked for, one for each model. */
    List<FileId> models() {
        Set<String> folders = new HashSet<>();
        return files().stream()
                .filter(file -> file.language() == Language.CQM && folders.add(file.folder()))
                .toList();
    }

    /** As the user wrote it; for a file that is only in view, its path from the current folder. */
    String name(FileId file) {
        String asked = shownNames.get(file);
        return asked != null
                ? asked
                : Path.of("").toAbsolutePath().relativize(Path.of(file.path())).toString();
    }

    /** Prints standard input's new text, with the byte order mark that it had. Refuses if it is not UTF-8. */
    void printRewritten(SourceFile original, String text) {
        try {
            console.out().print(Rewriter.markOf(piped, original.text()) + text);
        } catch (IOException e) {
            throw new Failure("cannot rewrite standard input: " + Disk.reason(e));
        }
    }

    boolean isStandardInput(FileId file) {
        return STANDARD_INPUT.equals(shownNames.get(file));
    }

    List<Problem> problems() {
        return files().stream()
                .flatMap(file -> analysis.problems(file).stream())
                .toList();
    }

    /** A file that is only in view may be unreadable without harm. */
    private Optional<SourceFile> parse(Path file) {
        boolean asked = shownNames.containsKey(Disk.id(file));
        try {
            return Optional.of(asked ? Disk.read(file) : Disk.readInPassing(file));
        } catch (IOException e) {
            if (asked) {
                throw new Failure("cannot read " + file + ": " + Disk.reason(e));
            }
            return Optional.empty();
        }
    }

    /** It is a model if it has a declaration, and stands in the current folder if it is CQL. */
    private void readStandardInput(Path folder) {
        piped = console.input();
        String text = Disk.decode(piped);
        SourceFile file = SourceFile.parse(new FileId(STANDARD_INPUT, Language.CQM), text);
        if (file.segments().stream().noneMatch(segment -> segment.statement() instanceof Declaration)) {
            file = SourceFile.parse(new FileId(Disk.spellFolder(folder) + STANDARD_INPUT, Language.CQL), text);
        }
        if (shownNames.putIfAbsent(file.id(), STANDARD_INPUT) == null) {
            analysis.put(file);
        }
    }
}
