package cqm.syntax.source;

import cqm.syntax.facts.Annotations;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;
import java.util.List;

/**
 * One statement with the white space and comments that belong to it: those before it, and those on the rest of its last
 * line. A file is a sequence of segments. A segment that an edit does not touch stays the same object, so segments are
 * compared by identity, and caches rely on that.
 */
public final class Segment {
    private final FileId file;
    private final String text;
    private final Statement statement;
    private final Annotations notes;
    private final List<SyntaxError> errors;
    private final List<ForeignSyntax.Use> constructs;
    private final boolean lacksSemicolon;
    private final boolean changesSchema;
    private final List<MigrationMarker> markers;
    private final boolean isRollback;
    private final boolean isEndedByMarker;

    public Segment(
            FileId file,
            String text,
            Statement statement,
            Annotations notes,
            List<SyntaxError> errors,
            List<ForeignSyntax.Use> constructs,
            boolean lacksSemicolon) {
        this(file, text, statement, notes, errors, constructs, lacksSemicolon, List.of(), false, false);
    }

    private Segment(
            FileId file,
            String text,
            Statement statement,
            Annotations notes,
            List<SyntaxError> errors,
            List<ForeignSyntax.Use> constructs,
            boolean lacksSemicolon,
            List<MigrationMarker> markers,
            boolean isRollback,
            boolean isEndedByMarker) {
        this.markers = markers;
        this.isRollback = isRollback;
        this.isEndedByMarker = isEndedByMarker;
        this.file = file;
        this.text = text;
        this.statement = statement;
        this.notes = notes;
        this.errors = List.copyOf(errors);
        this.constructs = List.copyOf(constructs);
        this.lacksSemicolon = lacksSemicolon;
        this.changesSchema = statement instanceof Ddl || statement instanceof Statement.Use;
    }

    /** Returns this segment with the given migration markers, which are the comments above its statement. */
    public Segment marked(List<MigrationMarker> above) {
        return above.isEmpty() ? this : with(List.copyOf(above), isRollback, isEndedByMarker);
    }

    /** Returns this segment with its position among a migration's sections set; the same object if nothing changes. */
    public Segment placed(boolean inDownSection, boolean beforeMarker) {
        boolean ended = beforeMarker && lacksSemicolon;
        return inDownSection == isRollback && ended == isEndedByMarker ? this : with(markers, inDownSection, ended);
    }

    private Segment with(List<MigrationMarker> above, boolean inDownSection, boolean ended) {
        return new Segment(
                file, text, statement, notes, errors, constructs, lacksSemicolon, above, inDownSection, ended);
    }

    /** The comments above the statement that a migration tool reads. */
    public List<MigrationMarker> markers() {
        return markers;
    }

    /** True in a migration's down section. Such a statement is checked, but its schema changes apply only there. */
    public boolean isRollback() {
        return isRollback;
    }

    public FileId file() {
        return file;
    }

    public String text() {
        return text;
    }

    /**
     * Returns the syntax tree. If the text does not parse, this is a partly recovered definition, or {@code Broken}.
     */
    public Statement statement() {
        return statement;
    }

    /** The statement's documentation and facts, whether written in comments or as a declaration's own. */
    public Annotations notes() {
        return notes;
    }

    /** True for DDL and {@code USE}. */
    public boolean changesSchema() {
        return changesSchema;
    }

    public List<SyntaxError> errors() {
        return errors;
    }

    /** Syntax that parsed but is not Cassandra 5.0's. */
    public List<ForeignSyntax.Use> constructs() {
        return constructs;
    }

    /** True if another statement follows with no semicolon between. This statement is still checked as usual. */
    public boolean lacksSemicolon() {
        return lacksSemicolon && !isEndedByMarker;
    }

    @Override
    public String toString() {
        return text.strip();
    }
}
