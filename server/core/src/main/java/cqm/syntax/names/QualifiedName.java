package cqm.syntax.names;

import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/** A name with an optional keyspace, as in {@code shop.users}. */
public record QualifiedName(@Nullable Name keyspace, Name name) {
    public Span span() {
        return keyspace == null ? name.span() : keyspace.span().to(name.span());
    }
}
