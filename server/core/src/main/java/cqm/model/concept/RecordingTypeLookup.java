package cqm.model.concept;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records which types a query or a write looks up, so that its result can be kept when only other types are edited. */
public final class RecordingTypeLookup implements TypeLookup {
    private final Map<String, EntityType> seen = new LinkedHashMap<>();
    private ConceptualModel concepts;
    private boolean dependsOnNames;

    public RecordingTypeLookup(ConceptualModel concepts) {
        this.concepts = concepts;
    }

    /** Switches to a later version of the model and returns true, unless a type that was looked up has changed. */
    @SuppressWarnings("ReferenceEquality") // Unchanged types stay the same objects.
    public boolean follow(ConceptualModel next) {
        if (next == concepts) {
            return true;
        }
        if (dependsOnNames && !next.hasSameNamesAs(concepts)) {
            return false;
        }
        for (EntityType type : seen.values()) {
            if (next.type(type.name()) != type) {
                return false;
            }
        }
        concepts = next;
        return true;
    }

    @Override
    public @Nullable EntityType type(String name) {
        EntityType type = concepts.type(name);
        if (type == null) {
            dependsOnNames = true;
        } else {
            seen.put(name, type);
        }
        return type;
    }

    @Override
    public Set<String> names() {
        dependsOnNames = true;
        return concepts.names();
    }

    /** The types that were looked at. */
    public List<EntityType> seen() {
        return List.copyOf(seen.values());
    }
}
