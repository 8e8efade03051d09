package cqm.model.concept;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeResolver;
import cqm.syntax.facts.Fact;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an {@link EntityType} from its declaration. It reports no errors, and leaves out any part that is invalid. */
final class EntityTypeBuilder {
    private EntityTypeBuilder() {}

    static EntityType read(Segment segment, @Nullable EntityType parent, Set<String> entities, String keyspace) {
        Declaration.Type declaration = (Declaration.Type) segment.statement();
        String name = declaration.name().exact();
        Map<String, Member> members = new LinkedHashMap<>(parent == null ? Map.of() : parent.members());
        boolean inheritsKey = parent != null && !parent.key().isEmpty();
        Declaration.Member leadingEnd = leadingEnd(declaration);
        List<Member> own = new ArrayList<>();
        for (Declaration.Member written : declaration.members()) {
            boolean isKey = written.end() == Declaration.End.MANY
                    || written.equals(leadingEnd)
                    || written.notes().first(Fact.Key.class) != null;
            String target = targetOf(written.type(), entities);
            Member member = new Member(
                    written.name().value(),
                    name,
                    target == null ? storable(TypeResolver.of(written.type(), keyspace)) : CqlType.UNKNOWN,
                    target,
                    written.end(),
                    isKey && !inheritsKey,
                    written.notes(),
                    new Origin(segment, written.name().span()));
            if (members.putIfAbsent(member.name(), member) == null) {
                own.add(member);
            }
        }
        List<List<Member>> keys = new ArrayList<>(parent == null ? List.of() : parent.keys());
        List<Member> key = own.stream().filter(Member::isKey).toList();
        if (!key.isEmpty()) {
            keys.add(0, key);
        }
        for (Member member : own) {
            if (leadingEnd != null && member.end() != null && !member.isKey()) {
                keys.add(Stream.concat(Stream.of(member), key.stream().filter(part -> part.end() == null))
                        .toList());
            }
            if (member.notes().first(Fact.Unique.class) != null) {
                keys.add(List.of(member));
            }
        }
        boolean isPartial =
                !segment.errors().isEmpty() || (declaration.parent() != null && (parent == null || parent.isPartial()));
        for (Fact.Unique unique : segment.notes().all(Fact.Unique.class)) {
            List<Member> parts = unique.members().stream()
                    .map(part -> members.get(part.value()))
                    .toList();
            if (parts.isEmpty() || parts.contains(null)) {
                isPartial = true;
            } else {
                keys.add(parts);
            }
        }
        Fact.Keep keep = segment.notes().first(Fact.Keep.class);
        return new EntityType(
                name,
                declaration.isRelationship(),
                parent == null
                        ? List.of()
                        : Stream.concat(Stream.of(parent.name()), parent.ancestors().stream())
                                .toList(),
                Collections.unmodifiableMap(members),
                List.copyOf(keys),
                keep != null ? keep.seconds() : parent == null ? 0 : parent.keep(),
                isPartial,
                segment.notes(),
                new Origin(segment, declaration.name().span()));
    }

    /**
     * The end that identifies a one-to-one relationship. With no {@code many} end, each end is a key, and the first is
     * used.
     */
    private static Declaration.@Nullable Member leadingEnd(Declaration.Type declaration) {
        List<Declaration.Member> ends = declaration.members().stream()
                .filter(member -> member.end() != null)
                .toList();
        return ends.isEmpty() || ends.stream().anyMatch(end -> end.end() == Declaration.End.MANY) ? null : ends.get(0);
    }

    private static @Nullable String targetOf(TypeRef type, Set<String> entities) {
        if (type instanceof TypeRef.Named named
                && named.arguments().isEmpty()
                && named.name().keyspace() == null) {
            String name = named.name().name().exact();
            return entities.contains(name) && NativeType.named(name) == null ? name : null;
        }
        return null;
    }

    /**
     * Freezes the elements of a collection, since Cassandra allows nested collections and user types only when frozen.
     */
    private static CqlType storable(CqlType type) {
        if (type instanceof CqlType.ListOf list) {
            return new CqlType.ListOf(list.element().freeze(), list.isMultiCell());
        } else if (type instanceof CqlType.SetOf set) {
            return new CqlType.SetOf(set.element().freeze(), set.isMultiCell());
        } else if (type instanceof CqlType.MapOf map) {
            return new CqlType.MapOf(map.key().freeze(), map.value().freeze(), map.isMultiCell());
        }
        return type;
    }
}
