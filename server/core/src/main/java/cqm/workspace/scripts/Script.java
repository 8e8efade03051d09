package cqm.workspace.scripts;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.MigrationTool;
import cqm.syntax.source.Segment;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group of files that run together: a single file, a folder's migrations, or the files of a model.
 *
 * @param folder the script's folder, which is used to find the script that is nearest to a file
 * @param stages the files in the order in which they run; the files of one stage have no known order
 * @param undoes null if the script {@linkplain #definesSchema defines schema}. For a down migration, a file of the last
 *     stage that has run before it. For any other script that defines nothing, one of its own files.
 * @param series the series of migrations that the script belongs to; null if it is not a migration
 */
public record Script(
        String folder,
        List<List<FileId>> stages,
        @Nullable FileId undoes,
        @Nullable MigrationSeries series) {
    public static Script of(FileId file) {
        return new Script(file.folder(), List.of(List.of(file)), null, null);
    }

    /** False for a script that does not run when a new cluster is set up, such as a down migration. */
    public boolean definesSchema() {
        return undoes == null;
    }

    /**
     * True if the files are migrations. They may have run already, in which case a tool has recorded their checksums.
     */
    public boolean isMigration() {
        return series != null;
    }

    /** True if the file is a migration and a later one exists. cqm must never change such a file. */
    public boolean hasSuccessor(FileId file) {
        return series != null && !series.latest().contains(file);
    }

    /** True if the statement is in a migration or changeset, and a later one exists. */
    public boolean hasSuccessor(Segment statement, SourceFile file) {
        return hasSuccessor(file.id()) || file.startOf(file.indexOf(statement)) < endOfHistory(file);
    }

    /**
     * Returns the offset before which the file must not be changed. This protects all of a migration that has a
     * successor, and all but the last changeset of a Liquibase changelog, since each changeset has its own checksum.
     */
    public int endOfHistory(SourceFile file) {
        if (hasSuccessor(file.id())) {
            return Integer.MAX_VALUE;
        }
        MigrationMarker header = file.header();
        if (header == null || header.tool() != MigrationTool.LIQUIBASE) {
            return 0;
        }
        return IntStream.range(0, file.segments().size())
                .filter(index -> file.segments().get(index).markers().stream()
                        .anyMatch(marker -> marker.tool() == MigrationTool.LIQUIBASE))
                .map(file::startOf)
                .max()
                .orElse(0);
    }

    /** True for a file that Flyway runs again whenever its text changes. It is meant to be edited. */
    public static boolean isRepeatable(FileId file) {
        return MigrationName.isRepeatable(file);
    }

    public boolean isModel() {
        return stages.get(0).get(0).language() == Language.CQM;
    }

    public Stream<FileId> files() {
        return stages.stream().flatMap(List::stream);
    }

    /**
     * Returns the folder whose files may run together with this one, judging by the path alone.
     *
     * @param root the project's folder; its name and those above it are ignored
     */
    public static String family(FileId file, String root) {
        return MigrationName.of(file, root).family(root);
    }

    /** False if an edit changed something in the file's text that {@link #group} reads. */
    public static boolean groupsAlike(SourceFile before, SourceFile after) {
        return Objects.equals(before.header(), after.header())
                && AmbiguousSeries.readsAlike(before, after)
                && (!UndoNames.mayBeUndo(after.id().name())
                        || UndoNames.onlyCreates(before) == UndoNames.onlyCreates(after));
    }

    /** Divides the files of one {@link #family} into scripts. Each file is in exactly one. */
    public static List<Script> group(Collection<SourceFile> files, String root) {
        return ScriptGrouping.of(files, root);
    }

    /** True if the path alone shows that the file is a migration. */
    public static boolean isMigration(FileId file, String root) {
        return file.isScript() && MigrationName.of(file, root).version() != null;
    }

    /**
     * True if the path has a number that is or may be a migration's version. This holds for the migrations that cqm does
     * not read too, such as {@code V3__Fill.java}.
     */
    public static boolean isNumbered(FileId file, String root) {
        MigrationName name = MigrationName.of(file, root);
        return name.version() != null
                || (file.isScript()
                        && file.language() == Language.CQL
                        && (name.guess(false, root) != null || name.guess(true, root) != null));
    }
}
