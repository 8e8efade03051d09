package cqm.syntax;

import cqm.text.Span;

/** A statement's span leaves out its comments and its semicolon. */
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

    /** True if other statements can depend on it. */
    default boolean shapesSchema() {
        return this instanceof Ddl || this instanceof Declaration || this instanceof Use;
    }

    record Use(Name keyspace, Span span) implements Statement {}

    /** Roles, permissions, triggers and the like, whose outcome depends on the cluster alone. */
    record Administration(Span span) implements Statement {}

    /** A command of cqlsh, such as {@code COPY} or {@code DESCRIBE}. */
    record Shell(Span span) implements Statement {}

    /** Text of which nothing could be saved. */
    record Broken(Span span) implements Statement {}

    /** Text that was passed over for its size. */
    record Unread(Span span) implements Statement {}

    /** Only comments and white space. */
    record Blank(Span span) implements Statement {}
}
