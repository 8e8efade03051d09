package cqm.syntax;

import cqm.text.Span;
import org.jspecify.annotations.Nullable;

public record QualifiedName(@Nullable Name keyspace, Name name) {
    public Span span() {
        return keyspace == null ? name.span() : keyspace.span().to(name.span());
    }
}
