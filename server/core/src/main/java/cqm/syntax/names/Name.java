package cqm.syntax.names;

import cqm.text.Span;

/**
 * An identifier in the source text, such as the name of a table or column.
 *
 * @param value as Cassandra stores it: in lower case unless it was quoted
 * @param written as the text has it, quotes included
 */
public record Name(String value, String written, Span span) {
    public static Name of(String written, Span span) {
        return new Name(Identifiers.valueOf(written), written, span);
    }

    public boolean isQuoted() {
        return written.startsWith("\"");
    }

    /** Returns the name without quotes and in its original case. Entities and relationships are compared by this. */
    public String exact() {
        return isQuoted() ? value : written;
    }

    /** True if a template fills in all or part of it, so that it may stand for any name. */
    public boolean isTemplated() {
        return Placeholders.occurIn(written);
    }
}
