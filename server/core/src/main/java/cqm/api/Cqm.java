package cqm.api;

import cqm.analysis.Problem;
import cqm.diff.SchemaDiff;
import cqm.finding.Finding;
import cqm.project.InputException;
import cqm.project.LineAndColumn;
import cqm.project.LoadedProject;
import cqm.project.ModelSchema;
import cqm.project.PathDiff;
import cqm.syntax.source.FileId;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * cqm as a library. These methods do what the commands {@code check}, {@code generate} and {@code diff} do, and read
 * {@code cqm.json} and the rest of the project in the same way. They write no file, open no connection and keep no
 * state, so any thread may call them.
 */
public final class Cqm {
    private Cqm() {}

    /**
     * Checks scripts, models and the CQL in programs.
     *
     * @param paths files and folders
     * @return the findings, by file and then in the order of the text
     * @throws CqmException if something that was asked for cannot be read, or a folder holds nothing to check
     */
    public static List<ReportedFinding> check(Path... paths) throws CqmException {
        return LibraryCall.run(caller -> LoadedProject.toCheck(spelled(paths), false, caller).problems().stream()
                .map(Cqm::reported)
                .toList());
    }

    /**
     * Derives a model's schema.
     *
     * @param model a {@code .cqm} file, which stands for its folder's model, or a folder that holds one model
     * @return a script for cqlsh
     * @throws CqmException if the model cannot be read or has an error
     */
    public static String schema(Path model) throws CqmException {
        return LibraryCall.run(caller -> {
            LoadedProject project = LoadedProject.read(spelled(model), false, caller);
            if (project.models().size() != 1) {
                throw new InputException(model + " must hold one model, but holds "
                        + project.models().size());
            }
            FileId file = project.models().get(0);
            List<Problem> errors = ModelSchema.errors(project.analysis(), file);
            if (!errors.isEmpty()) {
                throw new InputException("the model has an error: " + reported(errors.get(0)));
            }
            return ModelSchema.script(project.analysis(), file);
        });
    }

    /**
     * Compares two schemas.
     *
     * @param before a script, a model or a folder that defines the old schema
     * @param after the same for the new schema
     * @throws CqmException if a schema cannot be read, or cannot be known because of an error in it
     */
    public static SchemaMigration diff(Path before, Path after) throws CqmException {
        List<String> sides = spelled(before, after);
        return LibraryCall.run(caller -> {
            SchemaDiff diff = PathDiff.between(sides.get(0), sides.get(1), "", false, caller);
            if (diff == null) {
                throw InputException.alreadyReported();
            }
            return new SchemaMigration(
                    diff.script(false),
                    diff.script(true),
                    diff.unrecorded().stream().map(table -> table.cql("")).toList());
        });
    }

    /** Absolute paths, so that a file called "-" is not taken for standard input. */
    private static List<String> spelled(Path... paths) {
        return Arrays.stream(paths)
                .map(path -> path.toAbsolutePath().toString())
                .toList();
    }

    private static ReportedFinding reported(Problem problem) {
        Finding finding = problem.finding();
        LineAndColumn place = LineAndColumn.of(problem);
        return new ReportedFinding(
                Path.of(problem.file().id().path()),
                place.line(),
                place.column(),
                place.endLine(),
                place.endColumn(),
                ReportedFinding.Severity.valueOf(finding.severity().name()),
                finding.rule().id(),
                finding.message(),
                finding.help());
    }
}
