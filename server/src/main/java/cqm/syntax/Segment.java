package cqm.syntax;

import java.util.List;

/**
 * One statement with the white space and comments that belong to it: those before it, and those on the rest of its last
 * line. A file is a sequence of segments. A segment that an edit does not touch stays the same object, so identity is
 * equality, and caches rely on that.
 */
public final class Segment {
    private final FileId file;
    private final String text;
    private final Statement statement;
    private final Notes notes;
    private final List<SyntaxError> errors;
    private final List<Construct.Use> constructs;
    private final boolean lacksSemicolon;
    private final boolean changesSchema;

    public Segment(
            FileId file,
            String text,
            Statement statement,
            Notes notes,
            List<SyntaxError> errors,
            List<Construct.Use> constructs,
            boolean lacksSemicolon) {
        this.file = file;
        this.text = text;
        this.statement = statement;
        this.notes = notes;
        this.errors = List.copyOf(errors);
        this.constructs = List.copyOf(constructs);
        this.lacksSemicolon = lacksSemicolon;
        this.changesSchema = statement instanceof Ddl || statement instanceof Statement.Use;
    }

    public FileId file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** Where the text does not parse, this holds what could be saved of a definition, or is {@code Broken}. */
    public Statement statement() {
        return statement;
    }

    /** The statement's documentation and facts, whether written in comments or as a declaration's own. */
    public Notes notes() {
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
    public List<Construct.Use> constructs() {
        return constructs;
    }

    /** True if another statement follows with no semicolon between. This one is whole, and is checked as usual. */
    public boolean lacksSemicolon() {
        return lacksSemicolon;
    }

    @Override
    public String toString() {
        return text.strip();
    }
}
