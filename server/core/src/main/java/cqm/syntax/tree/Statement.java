package cqm.syntax.tree;

import cqm.syntax.names.Name;
import cqm.text.Span;

/** The syntax tree of one statement. Its span leaves out its comments and its semicolon. */
public sealed interface Statement
        permits Dml,
                Ddl,
                Declaration,
                Statement.Use,
                Statement.Administration,
                Statement.Shell,
                Statement.Broken,
                Statement.Unread,
                Statement.Blank {
    Span span();

    /** True if other statements can depend on this one: DDL, a model's declaration, or {@code USE}. */
    default boolean shapesSchema() {
        return this instanceof Ddl || this instanceof Declaration || this instanceof Use;
    }

    record Use(Name keyspace, Span span) implements Statement {}

    /** A statement about roles, permissions, triggers or the like, whose outcome depends only on the cluster. */
    record Administration(Span span) implements Statement {}

    /** A command of cqlsh, such as {@code COPY} or {@code DESCRIBE}. */
    record Shell(Span span) implements Statement {}

    /** Text that does not parse, and from which no definition could be recovered. */
    record Broken(Span span) implements Statement {}

    /** Text that was not parsed because it is too large. */
    record Unread(Span span) implements Statement {}

    /** Only comments and white space. */
    record Blank(Span span) implements Statement {}
}
