package cqm.model.concept;

import cqm.schema.CqlType;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * A member of an entity or relationship: an attribute with a CQL type, a reference to an entity, or an end of a
 * relationship.
 *
 * @param owner the name of the type that declares it
 * @param type an attribute's CQL type; {@link CqlType#UNKNOWN} for a reference
 * @param target the name of the type that it refers to; null for an attribute
 * @param isKey true if it is one of the members that identify an instance
 */
public record Member(
        String name,
        String owner,
        CqlType type,
        @Nullable String target,
        Declaration.@Nullable End end,
        boolean isKey,
        Annotations notes,
        @Nullable Origin origin) {
    public boolean isReference() {
        return target != null;
    }

    /** True if it is never null. An instance is deleted together with the target of a required reference. */
    public boolean isRequired() {
        return isKey || end != null;
    }
}
