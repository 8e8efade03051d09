package cqm.syntax;

import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The model's own statements. A declaration's facts are in its segment's notes. Where the segment has syntax errors, the
 * declaration holds only the members that could be read, and a query, write or workflow only its name.
 */
public sealed interface Declaration extends Statement {
    Name name();

    /** An entity, or a relationship. */
    record Type(Name name, boolean isRelationship, @Nullable Name parent, List<Member> members, Span span)
            implements Declaration {}

    /** {@code body} is null where it does not parse. */
    record Query(Name name, @Nullable Name using, @Nullable QueryBody body, Span span) implements Declaration {}

    record Write(Name name, List<Change> changes, Span span) implements Declaration {}

    /** Each chain is the steps of one {@code a -> b -> c}. */
    record Workflow(Name name, List<List<Name>> chains, Span span) implements Declaration {}

    /** {@code end} is set on the ends of a relationship. */
    record Member(Name name, @Nullable End end, TypeRef type, Notes notes, Span span) {}

    enum End {
        ONE,
        MANY
    }

    /** {@code INSERT A, B} is two changes. Only an {@code UPDATE} has members. */
    record Change(Kind kind, Name type, List<Name> members, Span span) {
        public enum Kind {
            INSERT,
            UPDATE,
            DELETE
        }
    }
}
