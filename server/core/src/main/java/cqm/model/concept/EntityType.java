package cqm.model.concept;

import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Origin;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entity or a relationship. Types refer to each other by name, so that editing one leaves the others as they are.
 *
 * @param ancestors its supertypes, the direct one first
 * @param members by name, the inherited ones first
 * @param keys the sets of members that each identify an instance; the {@code @key} members come first, if it has any
 * @param keep the seconds that an instance lives, by its own {@code @keep} or an inherited one; 0 means for ever
 * @param isPartial true if some members may be unknown, because it or a supertype is half typed or missing
 */
public record EntityType(
        String name,
        boolean isRelationship,
        List<String> ancestors,
        Map<String, Member> members,
        List<List<Member>> keys,
        long keep,
        boolean isPartial,
        Annotations notes,
        @Nullable Origin origin) {
    public @Nullable Member member(String memberName) {
        return members.get(memberName);
    }

    /** The members that identify an instance, in declared order. */
    public List<Member> key() {
        return keys.isEmpty() || !keys.get(0).get(0).isKey() ? List.of() : keys.get(0);
    }

    public List<Member> references() {
        return members.values().stream().filter(Member::isReference).toList();
    }

    /** The name of its topmost supertype. Two types can share an instance only if they are of the same family. */
    public String family() {
        return ancestors.isEmpty() ? name : ancestors.get(ancestors.size() - 1);
    }

    /** True if this type is the named one, or a subtype of it. */
    public boolean isA(String other) {
        return name.equals(other) || ancestors.contains(other);
    }

    /** True if one instance can be of both types. */
    public boolean overlaps(EntityType other) {
        return isA(other.name) || other.isA(name);
    }
}
