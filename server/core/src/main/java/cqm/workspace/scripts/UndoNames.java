package cqm.workspace.scripts;

import cqm.parse.SourceFile;
import cqm.syntax.tree.Ddl;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Distinguishes undo files from forward migrations. {@code 002_users.down.cql} is clearly an undo file, but
 * {@code 002_add_thumbs_down.cql} is one only if there is a sibling file for it to undo.
 */
final class UndoNames {
    /** The words that can mark an undo file, as alternatives of a pattern. */
    static final String WORDS = "down|rollback|undo|revert";

    private static final Pattern ANY_WORD = Pattern.compile("(?i)" + WORDS);
    private static final String UNDO = "(?<word>" + WORDS + ")";
    private static final Pattern PLAIN = Pattern.compile("(?i)(?:.*\\.)?" + UNDO + "|\\.undo\\..*");
    private static final Pattern AT_END = Pattern.compile("(?i)(?<subject>.*)[-_ ]" + UNDO);
    private static final Pattern AT_START = Pattern.compile("(?i)[-_ .]*" + UNDO + "[-_ .](?<subject>.*)");
    private static final Pattern UP = Pattern.compile("(?i)(.*)[-_ .]up|[-_ .]*up[-_ .](.*)");

    private UndoNames() {}

    /**
     * A quick first test that needs no siblings. If it is false, the description does not make the file an undo file.
     */
    static boolean mayBeUndo(String description) {
        return ANY_WORD.matcher(description).find();
    }

    /**
     * True for an undo file. {@code siblings} are the other files with the same version, or the other unversioned files
     * if this one has no version.
     */
    static boolean isUndo(MigrationName name, SourceFile file, List<MigrationName> siblings) {
        if (name.hasFlywayPrefix('U') || name.isInUndoFolder()) {
            return true;
        }
        if (!mayBeUndo(name.description())) {
            return false;
        }
        // Flyway runs every V file, whatever its description says.
        if (PLAIN.matcher(name.description()).matches() && !(name.hasFlywayPrefix('V') && siblings.isEmpty())) {
            return true;
        }
        return siblings.stream().anyMatch(sibling -> undoes(name, file, sibling));
    }

    private static boolean undoes(MigrationName name, SourceFile file, MigrationName sibling) {
        Matcher atEnd = AT_END.matcher(name.description());
        Matcher undo = atEnd.matches() ? atEnd : AT_START.matcher(name.description());
        if (!undo.matches()) {
            return false;
        }
        String subject = bare(undo.group("subject"));
        Matcher up = UP.matcher(sibling.description());
        boolean isUp = up.matches();
        boolean sameSubject =
                subject.equals(bare(isUp ? up.group(up.group(1) == null ? 2 : 1) : sibling.description()));
        if (name.version() == null) {
            return sameSubject && !onlyCreates(file);
        }
        // Unrelated migrations can share a version, so with different subjects "down" counts only beside an "up" file.
        boolean isPair = isUp || !undo.group("word").equalsIgnoreCase("down");
        return sameSubject
                || (!mayBeUndo(sibling.description()) && (subject.isEmpty() || (isPair && !onlyCreates(file))));
    }

    /**
     * True if the file has DDL, and all of it is {@code CREATE} statements. Such a file is unlikely to undo anything:
     * for example, {@code thumbs_down.cql} beside {@code thumbs_up.cql} just creates a table.
     */
    static boolean onlyCreates(SourceFile file) {
        return file.segments().stream()
                        .allMatch(segment ->
                                !(segment.statement() instanceof Ddl) || segment.statement() instanceof Ddl.Creation)
                && file.segments().stream().anyMatch(segment -> segment.statement() instanceof Ddl);
    }

    private static String bare(String words) {
        return words.replaceAll("[-_ .]", "").toLowerCase(Locale.ROOT);
    }
}
