package cqm.model.concept;

import cqm.syntax.names.Name;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entities and relationships of one version of a model. If two have the same name, the first one counts. */
public final class ConceptualModel implements TypeLookup {
    public static final ConceptualModel NONE = new ConceptualModel(List.of(), "", Set.of(), Map.of());

    private final List<Segment> segments;
    private final String keyspace;
    private final Set<String> names;
    private final Map<String, EntityType> types;

    private ConceptualModel(List<Segment> segments, String keyspace, Set<String> names, Map<String, EntityType> types) {
        this.segments = segments;
        this.keyspace = keyspace;
        this.names = names;
        this.types = types;
    }

    /** A model that has only this type. */
    public static ConceptualModel of(EntityType only) {
        return new ConceptualModel(List.of(), "", Set.of(only.name()), Map.of(only.name(), only));
    }

    /** The types that these segments declare. Those that did not change stay the same objects. */
    public ConceptualModel next(List<Segment> newSegments, String newKeyspace) {
        if (segments.equals(newSegments) && keyspace.equals(newKeyspace)) {
            return this;
        }
        Map<String, Segment> declared = new LinkedHashMap<>();
        for (Segment segment : newSegments) {
            declared.putIfAbsent(((Declaration) segment.statement()).name().exact(), segment);
        }
        boolean sameNames = declared.keySet().equals(names) && keyspace.equals(newKeyspace);
        ConceptualModel next = new ConceptualModel(
                newSegments,
                newKeyspace,
                sameNames ? names : Collections.unmodifiableSet(declared.keySet()),
                new HashMap<>());
        declared.keySet().forEach(name -> next.read(name, declared, this, new HashSet<>()));
        return next;
    }

    /** Builds a type after its ancestors. Null for a type that is not declared, or that extends itself. */
    private @Nullable EntityType read(
            String name, Map<String, Segment> declared, ConceptualModel before, Set<String> heirs) {
        Segment segment = declared.get(name);
        if (segment == null || types.containsKey(name) || !heirs.add(name)) {
            return types.get(name);
        }
        Name extended = ((Declaration.Type) segment.statement()).parent();
        EntityType parent = extended == null ? null : read(extended.exact(), declared, before, heirs);
        EntityType type = before.type(name);
        boolean untouched = hasSameNamesAs(before) && extended == null && isDeclaredBy(type, segment);
        if (type == null || !untouched) {
            EntityType fresh = EntityTypeBuilder.read(segment, parent, names, keyspace);
            type = type != null && type.equals(fresh) ? type : fresh;
        }
        types.put(name, type);
        return type;
    }

    @SuppressWarnings("ReferenceEquality") // next() reuses the set while the names stay the same.
    boolean hasSameNamesAs(ConceptualModel other) {
        return names == other.names;
    }

    /** The type that the segment declares; null if an earlier type has the same name. */
    public @Nullable EntityType declaredBy(Segment segment) {
        EntityType type = segment.statement() instanceof Declaration.Type declaration
                ? type(declaration.name().exact())
                : null;
        return isDeclaredBy(type, segment) ? type : null;
    }

    private static boolean isDeclaredBy(@Nullable EntityType type, Segment segment) {
        return type != null && type.origin() != null && type.origin().segment() == segment;
    }

    @Override
    public @Nullable EntityType type(String name) {
        return types.get(name);
    }

    @Override
    public Set<String> names() {
        return names;
    }

    public List<EntityType> all() {
        return names.stream().map(types::get).toList();
    }
}
