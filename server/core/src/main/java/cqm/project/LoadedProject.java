package cqm.project;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.files.Disk;
import cqm.files.FileRewriter;
import cqm.files.FileWalk;
import cqm.files.MigrationFolders;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.project.FileSelection.Purpose;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.tree.Declaration;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a command was given, analysed with the rest of their project as context. */
public final class LoadedProject {
    private static final String STANDARD_INPUT = "<stdin>";

    private final Analysis analysis;
    private final Caller caller;
    private final ProjectRoots projects;
    private final List<String> paths;
    private final FileSelection selection;
    private final MigrationFolders migrations;
    private final Map<FileId, String> shownNames = new LinkedHashMap<>();
    /** The path of each file. It cannot be rebuilt from the file's name if the locale cannot encode that name. */
    private final Map<FileId, Path> pathsRead = new LinkedHashMap<>();
    /** Why each file or folder cannot be read. Files are read in parallel. */
    private final Map<Path, String> unreadable = new ConcurrentSkipListMap<>();

    private byte[] piped = {};

    private LoadedProject(List<String> paths, boolean isolated, Purpose purpose, Caller caller) {
        this.analysis = new Analysis(isolated, caller::fault);
        this.caller = caller;
        this.projects = new ProjectRoots(analysis);
        this.paths = paths;
        this.selection = new FileSelection(paths, purpose, projects, caller);
        if (paths.contains("-")) {
            readStandardInput();
        }
        selection.files().forEach(file -> shownNames.putIfAbsent(Disk.id(file), file.toString()));
        projects.tops().forEach(top -> analysis.addRoot(Disk.spellFolder(top)));
        Stream.concat(selection.files().stream(), isolated ? Stream.empty() : projects.files(false).stream())
                .forEach(file -> pathsRead.putIfAbsent(Disk.id(file), file));
        load(pathsRead.values());
        this.migrations = new MigrationFolders(projects.tops());
        if (!isolated) {
            migrations.missingFrom(pathsRead.values()).forEach(analysis::put);
        }
        boolean lacksFiles = reportUnreadable(isolated);
        selection.settingsFaults().forEach(caller::complain);
        // A schema or a fix would be wrong without all the files, but each file can be checked or formatted by itself.
        boolean needsAll = purpose == Purpose.READ || (purpose == Purpose.REWRITE && !isolated);
        if ((lacksFiles && needsAll)
                || (!selection.settingsFaults().isEmpty() && purpose == Purpose.READ)
                || (shownNames.isEmpty() && caller.hasComplained())) {
            throw InputException.alreadyReported();
        }
        // A hook may name only files that are excluded or hold no CQL, but a folder with nothing in it is a mistake.
        if (purpose != Purpose.READ && selection.hasFolder()) {
            requireFiles();
        }
        if (purpose == Purpose.REWRITE) {
            passOverLinkedMigrations();
        }
    }

    /** Writing to a file changes it under all its names, and one of those may be a migration that has run. */
    private void passOverLinkedMigrations() {
        Map<Path, Path> linked = migrations.linkedMigrations(selection.files(), pathsRead.values());
        for (Path file : selection.files()) {
            FileId id = Disk.id(file);
            Path migration = linked.get(file);
            // A migration with a successor is never changed anyway, and its findings may call for a new migration.
            if (migration != null
                    && shownNames.containsKey(id)
                    && !analysis.scriptOf(id).hasSuccessor(id)) {
                shownNames.remove(id);
                caller.note(file + " is left as it is, because a link makes it the same file as the migration "
                        + name(Disk.id(migration)) + ".");
            }
        }
    }

    /** True if the file is a migration. The files beside it on disk decide, so it holds in an isolated project too. */
    public boolean isMigration(FileId file) {
        Path path = pathsRead.get(file);
        return path != null && migrations.isMigration(path);
    }

    /** Each path is a file, a folder, or {@code -} for standard input. */
    public static LoadedProject read(List<String> paths, boolean isolated, Caller caller) {
        return new LoadedProject(paths, isolated, Purpose.READ, caller);
    }

    public static LoadedProject toRewrite(List<String> paths, boolean isolated, Caller caller) {
        return new LoadedProject(paths, isolated, Purpose.REWRITE, caller);
    }

    /** Like {@link #read}, but also reads the CQL in the strings of programs. */
    public static LoadedProject toCheck(List<String> paths, boolean isolated, Caller caller) {
        return new LoadedProject(paths, isolated, Purpose.CHECK, caller);
    }

    /** Throws if there is no file, since doing nothing would look like success. */
    public LoadedProject requireFiles() {
        if (shownNames.isEmpty()) {
            throw new InputException("there is no .cql or .cqm file to work on in " + String.join(", ", paths)
                    + " (what .gitignore or cqm.json excludes does not count)");
        }
        return this;
    }

    /** True if a file may be changed or created here: with links resolved, it is inside the paths that were given. */
    boolean mayWrite(Path path) {
        return selection.contains(path);
    }

    /**
     * Reports unreadable files, and returns true if the command needs one of them. A file that is only context gets a
     * note.
     */
    private boolean reportUnreadable(boolean isolated) {
        Set<String> modelFolders = models().stream().map(FileId::folder).collect(Collectors.toSet());
        Map<Path, String> needed = new LinkedHashMap<>();
        Map<Path, String> inView = new LinkedHashMap<>();
        selection.unreadable().forEach(entry -> needed.put(entry.path(), entry.reason()));
        unreadable.forEach((path, reason) -> {
            FileId id = Disk.id(path);
            boolean isAsked = shownNames.remove(id) != null;
            boolean isInModel = id.language() == Language.CQM && modelFolders.contains(id.folder());
            (isAsked || isInModel ? needed : inView).put(path, reason);
        });
        if (!isolated) {
            projects.unreadable().forEach(entry -> inView.put(entry.path(), entry.reason()));
        }
        needed.forEach((path, reason) -> {
            inView.remove(path.toAbsolutePath().normalize());
            caller.complain("cannot read " + path + ": " + reason);
        });
        inView.forEach(
                (path, reason) -> caller.note(path + " cannot be read, so any schema in it is missing: " + reason));
        return !needed.isEmpty();
    }

    /** Also loads the project's programs, as an editor does, so that their uses of the tables are known. */
    public LoadedProject withProgramsInView() {
        load(projects.files(true).stream().filter(FileWalk::isProgram).toList());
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

    public Analysis analysis() {
        return analysis;
    }

    /** The files that were asked for, in order. */
    public List<FileId> files() {
        return List.copyOf(shownNames.keySet());
    }

    /** The files that define the schema. A down migration is left out, unless it is the only file. */
    public List<FileId> schemaFiles() {
        return files().stream()
                .filter(file ->
                        shownNames.size() == 1 || analysis.scriptOf(file).definesSchema())
                .toList();
    }

    /** Of the {@code .cqm} files that were asked for, one for each model. */
    public List<FileId> models() {
        Set<String> folders = new HashSet<>();
        return files().stream()
                .filter(file -> file.language() == Language.CQM && folders.add(file.folder()))
                .toList();
    }

    /** The file's name as the user wrote it. For a file that is only context, its path from the current folder. */
    public String name(FileId file) {
        String asked = shownNames.get(file);
        return asked != null
                ? asked
                : Path.of("").toAbsolutePath().relativize(Path.of(file.path())).toString();
    }

    /** The path from the top of the file's repository, as code hosts want it. Outside one, from the current folder. */
    public String nameInRepository(FileId file) {
        Path read = pathsRead.get(file);
        if (read == null) {
            return STANDARD_INPUT;
        }
        Path path = read.toAbsolutePath().normalize();
        Path here = Path.of("").toAbsolutePath();
        // The current repository comes first, since a file of one of its submodules is shown under it.
        Path top = Stream.of(Disk.repositoryTop(here), Disk.repositoryTop(path), here)
                .filter(folder -> folder != null && path.startsWith(folder))
                .findFirst()
                .orElse(null);
        return top == null
                ? file.path()
                : file.path().substring(Disk.spellFolder(top).length());
    }

    /** Standard input's new text, with the byte order mark that it had. Refuses if the input was not UTF-8. */
    public String rewrittenInput(SourceFile original, String text) {
        try {
            return FileRewriter.markOf(piped, original.text()) + text;
        } catch (IOException e) {
            throw new InputException("cannot rewrite standard input: " + Disk.reason(e));
        }
    }

    public boolean isStandardInput(FileId file) {
        return STANDARD_INPUT.equals(shownNames.get(file));
    }

    public List<Problem> problems() {
        return files().stream()
                .flatMap(file -> analysis.problems(file).stream())
                .filter(problem -> problem.finding().isListed())
                .toList();
    }

    private Optional<SourceFile> parse(Path file) {
        FileId id = Disk.id(file);
        try {
            return Optional.of(
                    shownNames.containsKey(id) || id.language() == Language.CQM
                            ? Disk.read(file)
                            : Disk.readInPassing(file));
        } catch (IOException e) {
            unreadable.put(file, Disk.reason(e));
            return Optional.empty();
        }
    }

    /** Parses standard input as a model if it has a declaration, and otherwise as a CQL file in the current folder. */
    private void readStandardInput() {
        piped = caller.input();
        String text = Disk.decode(piped);
        try {
            Disk.requireUtf8(text);
        } catch (IOException e) {
            throw new InputException("cannot read standard input: " + Disk.reason(e));
        }
        SourceFile file = SourceFile.parse(new FileId(STANDARD_INPUT, Language.CQM), text);
        if (file.segments().stream().noneMatch(segment -> segment.statement() instanceof Declaration)) {
            file = SourceFile.parse(new FileId(Disk.spellFolder(Path.of("")) + STANDARD_INPUT, Language.CQL), text);
        }
        shownNames.put(file.id(), STANDARD_INPUT);
        analysis.put(file);
    }
}
