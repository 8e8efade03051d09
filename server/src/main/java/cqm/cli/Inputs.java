package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.embedded.Programs;
import cqm.files.Disk;
import cqm.files.Rewriter;
import cqm.files.SettingsFile;
import cqm.files.Walk;
import cqm.parse.SourceFile;
import cqm.syntax.Declaration;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The files that a command was given, analysed with the rest of their project in view. */
final class Inputs {
    /** How far down to look for the schema when nothing marks the top of a project. */
    private static final int UNMARKED_DEPTH = 4;

    private static final String STANDARD_INPUT = "<stdin>";

    private final Analysis analysis;
    private final Console console;
    private final Map<FileId, String> shownNames = new LinkedHashMap<>();
    /** The projects' top folders, and how far down each is read. */
    private final Map<Path, Integer> roots = new LinkedHashMap<>();

    private final Set<Path> settingsRead = new HashSet<>();

    private byte[] piped = {};

    private Inputs(boolean isolated, Console console) {
        this.analysis = new Analysis(isolated, console::fault);
        this.console = console;
    }

    /** Each path is a file, a folder, or {@code -} for standard input. */
    static Inputs read(List<String> paths, boolean isolated, Console console) {
        return read(paths, isolated, false, console);
    }

    /** As {@link #read}, and also the CQL in the strings of programs. */
    static Inputs readWithPrograms(List<String> paths, boolean isolated, Console console) {
        return read(paths, isolated, true, console);
    }

    private static Inputs read(List<String> paths, boolean isolated, boolean withPrograms, Console console) {
        Inputs inputs = new Inputs(isolated, console);
        List<Path> asked = new ArrayList<>();
        for (String written : paths) {
            Path path = Path.of(written.equals("-") ? "" : written);
            if (!Files.exists(path)) {
                throw new Failure("cannot read " + written + ": there is no such file or folder");
            }
            if (!withPrograms && Walk.isProgram(path) && !Files.isDirectory(path)) {
                throw new Failure(written + " is a program: only `cqm check` takes those");
            }
            Path folder = inputs.configureAbove(path);
            if (written.equals("-")) {
                inputs.readStandardInput(folder);
            } else {
                asked.addAll(
                        Files.isDirectory(path) ? inputs.below(path, Integer.MAX_VALUE, withPrograms) : List.of(path));
            }
        }
        asked.forEach(file -> inputs.shownNames.putIfAbsent(Disk.id(file), file.toString()));
        Map<FileId, Path> all = new LinkedHashMap<>();
        asked.forEach(file -> all.putIfAbsent(Disk.id(file), file));
        inputs.roots.forEach((root, depth) -> {
            inputs.analysis.addRoot(Disk.spellFolder(root));
            if (!isolated) {
                inputs.below(root, depth, false).forEach(file -> all.putIfAbsent(Disk.id(file), file));
            }
        });
        inputs.load(all.values());
        return inputs;
    }

    /** Brings the project's programs into view, as an editor has them, for their uses of the tables. */
    Inputs withProgramsInView() {
        roots.forEach((root, depth) ->
                load(below(root, depth, true).stream().filter(Walk::isProgram).toList()));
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

    /** Reads the settings that apply to the path and notes its project's top folder. Returns the path's own folder. */
    private Path configureAbove(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(absolute) ? absolute : Objects.requireNonNull(absolute.getParent());
        Path top = Disk.projectTop(folder);
        if (top != null) {
            if (Files.exists(top.resolve(SettingsFile.NAME))) {
                configure(top.resolve(SettingsFile.NAME));
            }
            roots.put(top, Integer.MAX_VALUE);
            return folder;
        }
        Path current = Path.of("").toAbsolutePath();
        roots.putIfAbsent(folder.startsWith(current) && current.getParent() != null ? current : folder, UNMARKED_DEPTH);
        return folder;
    }

    private List<Path> below(Path folder, int depth, boolean withPrograms) {
        List<Path> found = Walk.below(folder, depth);
        found.stream().filter(SettingsFile::is).forEach(this::configure);
        Path start = folder.toAbsolutePath().normalize();
        return found.stream()
                .filter(file -> (withPrograms || !Walk.isProgram(file))
                        && !SettingsFile.is(file)
                        && !analysis.isExcluded(Disk.id(file)))
                .map(file -> folder.resolve(start.relativize(file)).normalize())
                .toList();
    }

    private void configure(Path file) {
        try {
            if (settingsRead.add(file)) {
                analysis.configure(SettingsFile.folderOf(file), SettingsFile.read(file));
            }
        } catch (IOException e) {
            throw new Failure("cannot read " + file + ": " + Disk.reason(e));
        } catch (SettingsFile.Invalid e) {
            throw new Failure(file + ":" + e.line() + ": " + e.getMessage());
        }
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
