package cqm.model.concept;

import cqm.schema.CqlType;
import cqm.syntax.Declaration;
import cqm.syntax.Notes;
import cqm.syntax.Origin;
import org.jspecify.annotations.Nullable;

/**
 * An attribute, a reference, or an end of a relationship.
 *
 * @param owner the type that declares it
 * @param type unknown for a reference
 * @param target the type that it refers to; null for an attribute
 * @param isKey true if it is part of its type's first key
 */
public record Member(
        String name,
        String owner,
        CqlType type,
        @Nullable String target,
        Declaration.@Nullable End end,
        boolean isKey,
        Notes notes,
        @Nullable Origin origin) {
    public boolean isReference() {
        return target != null;
    }

    /** True if it is never null. An instance cannot outlive what a required reference points at. */
    public boolean isRequired() {
        return isKey || end != null;
    }
}
