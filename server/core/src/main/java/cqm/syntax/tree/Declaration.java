package cqm.syntax.tree;

import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The statements of the modelling language. A declaration's facts are in its segment's notes. If the segment has syntax
 * errors, an entity or relationship holds only the members that parsed, and a query, write or workflow holds only its
 * name.
 */
public sealed interface Declaration extends Statement {
    Name name();

    /** An entity, or a relationship. */
    record Type(Name name, boolean isRelationship, @Nullable Name parent, List<Member> members, Span span)
            implements Declaration {}

    /** A model's query. {@code body} is null if the query does not parse. */
    record Query(Name name, @Nullable Name using, @Nullable QueryBody body, Span span) implements Declaration {}

    record Write(Name name, List<Change> changes, Span span) implements Declaration {}

    /** Each chain is the steps of one {@code a -> b -> c}. */
    record Workflow(Name name, List<List<Name>> chains, Span span) implements Declaration {}

    /** A member of an entity or relationship. {@code end} is null unless the member is an end of a relationship. */
    record Member(Name name, @Nullable End end, TypeRef type, Annotations notes, Span span) {}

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
