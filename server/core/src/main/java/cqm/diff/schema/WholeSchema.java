package cqm.diff.schema;

import cqm.finding.Finding;
import cqm.model.concept.EntityType;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaChange;
import cqm.schema.SchemaObject;
import cqm.semantics.StatementValidator;
import cqm.semantics.ddl.common.DdlResult;
import cqm.settings.Settings;
import cqm.syntax.source.Segment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The complete schema of one side of {@code cqm diff}. It contains only what that side's statements create. */
public final class WholeSchema implements Catalog {
    private record Key(Class<?> kind, ObjectName name) {}

    private final Settings settings;
    private final Map<Class<?>, Map<ObjectName, SchemaObject>> objects = new HashMap<>();
    private final Set<Key> dropped = new HashSet<>();
    private final Map<String, EntityType> entities = new HashMap<>();
    private final OpaqueStatements opaqueStatements = new OpaqueStatements();
    private String keyspace = "";

    WholeSchema(Settings settings) {
        this.settings = settings;
    }

    /** A copy of its objects, to try statements on. */
    public WholeSchema copy() {
        WholeSchema copy = new WholeSchema(settings);
        objects.forEach((kind, byName) -> copy.objects.put(kind, new LinkedHashMap<>(byName)));
        copy.entities.putAll(entities);
        return copy;
    }

    /** Runs DDL or {@code USE}. Returns why Cassandra would refuse it, in which case nothing has changed; else null. */
    public @Nullable Finding run(Segment segment) {
        DdlResult transition = StatementValidator.onSchema(segment, this, settings);
        Finding refusal = transition.findings().stream()
                .filter(Finding::isError)
                .findFirst()
                .orElse(null);
        if (refusal != null) {
            return refusal;
        }
        for (SchemaChange change : transition.changes()) {
            if (change instanceof SchemaChange.Put put) {
                put(DetachedOptions.from(
                        segment,
                        put.object(),
                        find(put.object().getClass(), put.object().name())));
            } else if (change instanceof SchemaChange.Remove remove) {
                remove(remove.kind(), remove.name());
            } else if (change instanceof SchemaChange.Use use) {
                use(use.keyspace());
            }
        }
        return null;
    }

    OpaqueStatements opaqueStatements() {
        return opaqueStatements;
    }

    void addEntity(EntityType type) {
        entities.putIfAbsent(type.name(), type);
    }

    /** The entity or relationship of this name in a model that this schema comes from; null if there is none. */
    public @Nullable EntityType entity(String name) {
        return entities.get(name);
    }

    /** True if a model that this schema comes from declares an entity or relationship of this name. */
    public boolean hasEntity(String name) {
        return entities.containsKey(name);
    }

    void use(String name) {
        keyspace = name;
    }

    public void put(SchemaObject object) {
        ofKind(object.getClass()).put(object.name(), object);
    }

    public void remove(Class<?> kind, ObjectName name) {
        if (kind == Keyspace.class) {
            objects.values()
                    .forEach(byName ->
                            byName.keySet().removeIf(member -> member.keyspace().equals(name.name())));
        }
        ofKind(kind).remove(name);
        dropped.add(new Key(kind, name));
    }

    private Map<ObjectName, SchemaObject> ofKind(Class<?> kind) {
        return objects.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
    }

    /** The keyspaces that this schema creates or has objects in. The empty string means an unnamed keyspace. */
    public Set<String> keyspaces() {
        return objects.values().stream()
                .flatMap(byName -> byName.keySet().stream())
                .map(ObjectName::keyspace)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public String keyspace() {
        return keyspace;
    }

    @Override
    public <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
        return kind.cast(ofKind(kind).get(name));
    }

    @Override
    public <T extends SchemaObject> List<T> all(Class<T> kind) {
        return ofKind(kind).values().stream().map(kind::cast).toList();
    }

    @Override
    public Past past(Class<? extends SchemaObject> kind, ObjectName name) {
        if (find(kind, name) != null) {
            return Past.CREATED;
        }
        return dropped.contains(new Key(kind, name)) ? Past.DROPPED : Past.NOTHING;
    }

    @Override
    public boolean isInView(String name) {
        return true;
    }
}
