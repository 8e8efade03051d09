package cqm.project;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.diff.schema.SchemaReader;
import cqm.diff.schema.WholeSchema;
import cqm.files.Disk;
import cqm.files.FileWalk;
import cqm.model.script.GeneratedHeader;
import cqm.schema.ObjectName;
import cqm.settings.Globs;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the old or the new schema for {@code cqm diff}, from the files that the user named and no others. */
final class DiffSide {
    private final LoadedProject inputs;
    private final Caller caller;
    private final String root;
    private final List<FileId> files;

    /** A {@code .cqm} file selects its whole folder's model, unless the other side is a file of that same model. */
    DiffSide(String path, String otherPath, Caller caller) {
        this.caller = caller;
        Path folder = folderOf(path);
        List<String> paths = new ArrayList<>(List.of(path));
        if (isModelFile(path) && !(isModelFile(otherPath) && folder.equals(folderOf(otherPath)))) {
            FileWalk.below(folder, 1).stream()
                    .map(Path::toString)
                    .filter(DiffSide::isModelFile)
                    .forEach(paths::add);
        }
        this.inputs = LoadedProject.read(paths, true, caller);
        this.root = Disk.spellFolder(folder);
        this.files = inputs.files();
        if (files.isEmpty()) {
            throw new InputException("there is no .cql or .cqm file in " + path);
        }
    }

    private static boolean isModelFile(String path) {
        return Language.ofFile(path) == Language.CQM && Files.isRegularFile(Path.of(path));
    }

    private static Path folderOf(String path) {
        Path absolute = Path.of(path).toAbsolutePath().normalize();
        return Files.isDirectory(absolute) ? absolute : Objects.requireNonNull(absolute.getParent());
    }

    /** The keyspaces that this side's settings and statements name. */
    Set<String> keyspaces() {
        Set<String> named = new TreeSet<>();
        for (FileId file : files) {
            named.add(settings(file).keyspace());
            for (Segment segment : inputs.analysis().file(file).segments()) {
                if (segment.statement() instanceof Statement.Use use) {
                    named.add(use.keyspace().value());
                } else if (segment.statement() instanceof Ddl.CreateKeyspace create) {
                    named.add(create.name().value());
                } else if (segment.statement() instanceof Ddl ddl) {
                    named.add(ObjectName.of(ddl.subject(), "").keyspace());
                }
            }
        }
        named.remove("");
        return named;
    }

    private Settings settings(FileId file) {
        return inputs.analysis().context(file, 0).settings();
    }

    /**
     * Reads the schema, or reports why it cannot and returns null. {@code keyspace} is for files whose settings name
     * none.
     */
    @Nullable
    WholeSchema read(String keyspace) {
        Analysis analysis = new Analysis(false, caller::fault);
        analysis.addRoot(root);
        for (FileId file : files) {
            Settings own = settings(file);
            String chosen = own.keyspace().isEmpty() ? keyspace : own.keyspace();
            analysis.configure(
                    file.folder(), new Settings(own.target(), chosen, own.limits(), Globs.NONE, Globs.NONE, Map.of()));
            analysis.put(inputs.analysis().file(file));
        }
        try {
            WholeSchema schema = SchemaReader.read(scripts(analysis), settings(files.get(0)));
            files.forEach(file -> requireSoundModel(file, analysis));
            return schema;
        } catch (SchemaReader.Unknowable unknowable) {
            report("a schema with errors", unknowable);
            return null;
        }
    }

    /** True if the schemas can be compared. Otherwise it reports the statement of this side that prevents it. */
    boolean isComparable(WholeSchema own, WholeSchema other) {
        try {
            SchemaReader.requireComparable(own, other);
            return true;
        } catch (SchemaReader.Unknowable unknowable) {
            report("these schemas", unknowable);
            return false;
        }
    }

    private void report(String what, SchemaReader.Unknowable unknowable) {
        Analysis analysis = inputs.analysis();
        FileId file = unknowable.origin().segment().file();
        int offset = analysis.locate(unknowable.origin()).start();
        int line = analysis.file(file).lines().lineOf(offset) + 1;
        caller.note("cannot compare " + what + ": " + inputs.name(file) + ":" + line + ": " + unknowable.getMessage());
    }

    private List<SchemaReader.Script> scripts(Analysis analysis) {
        Map<Segment, SchemaReader.Script> byFirst = new LinkedHashMap<>();
        for (FileId file : files) {
            List<Segment> segments = analysis.script(file);
            if (!segments.isEmpty() && isPartOfSchema(file, analysis)) {
                String keyspace = file.language() == Language.CQM
                        ? analysis.model(file).keyspace()
                        : analysis.context(file, 0).settings().keyspace();
                byFirst.putIfAbsent(segments.get(0), new SchemaReader.Script(segments, keyspace, analysis.model(file)));
            }
        }
        return List.copyOf(byFirst.values());
    }

    /**
     * True if the file counts towards the schema. A rollback or an export of the model does not, unless it is the only
     * file.
     */
    private boolean isPartOfSchema(FileId file, Analysis analysis) {
        boolean isExport = GeneratedHeader.isIn(analysis.file(file).segments())
                && !analysis.isMigration(file)
                && files.stream().anyMatch(other -> other.language() == Language.CQM);
        return files.size() == 1 || (analysis.scriptOf(file).definesSchema() && !isExport);
    }

    private static void requireSoundModel(FileId file, Analysis analysis) {
        for (Problem problem : file.language() == Language.CQM ? analysis.problems(file) : List.<Problem>of()) {
            Segment segment = problem.file().segments().get(problem.index());
            if (problem.finding().isError() && !(segment.statement() instanceof Dml)) {
                throw new SchemaReader.Unknowable(
                        new Origin(segment, problem.finding().span()),
                        problem.finding().message());
            }
        }
    }
}
