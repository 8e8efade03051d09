package cqm.resolve;

import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every version of every object that a script makes, so that the schema can be read as of any of its statements. */
final class SchemaHistory {
    /**
     * One version of an object, which the statements after {@code position} see.
     *
     * @param found the object, or nothing if it was dropped
     * @param until the last position that sees it; only a down section sets a limit
     * @param older the previous entry with the same bare name, of any kind or keyspace
     */
    record Entry(
            Class<?> kind,
            ObjectName name,
            List<SchemaObject> found,
            Catalog.Past past,
            int position,
            int until,
            @Nullable Entry older) {
        boolean isSeenAt(int viewer) {
            return position < viewer && viewer <= until;
        }
    }

    private final Map<String, Entry> newest;
    private int until = Integer.MAX_VALUE;

    SchemaHistory(int expectedSize) {
        newest = new LinkedHashMap<>(2 * expectedSize);
    }

    /** What is put or removed from now on is not seen by statements after this position. */
    void limitTo(int lastPosition) {
        until = lastPosition;
    }

    void put(SchemaObject object, Catalog.Past past, int position) {
        add(object.getClass(), object.name(), List.of(object), past, position);
    }

    void remove(Class<?> kind, ObjectName name, int position) {
        if (kind == Keyspace.class) {
            for (Entry member : current(position)) {
                if (member.name.keyspace().equals(name.name())) {
                    add(member.kind, member.name, List.of(), Catalog.Past.DROPPED, position);
                }
            }
        }
        add(kind, name, List.of(), Catalog.Past.DROPPED, position);
    }

    private void add(Class<?> kind, ObjectName name, List<SchemaObject> found, Catalog.Past past, int position) {
        newest.put(name.name(), new Entry(kind, name, found, past, position, until, newest.get(name.name())));
    }

    @Nullable
    Entry exactly(Class<?> kind, ObjectName name, int position) {
        Entry entry = newest.get(name.name());
        while (entry != null && !(entry.isSeenAt(position) && entry.kind == kind && entry.name.equals(name))) {
            entry = entry.older;
        }
        return entry;
    }

    /** The entry with exactly this name, or else the newest one whose keyspace is unstated and so may be the same. */
    @Nullable
    Entry find(Class<?> kind, ObjectName name, int position) {
        Entry possible = null;
        for (Entry entry = newest.get(name.name()); entry != null; entry = entry.older) {
            if (entry.isSeenAt(position) && entry.kind == kind) {
                if (entry.name.keyspace().equals(name.keyspace())) {
                    return entry;
                }
                possible = possible == null && entry.name.mayBe(name) ? entry : possible;
            }
        }
        return possible;
    }

    /** The bare names that objects of this kind have had. */
    Stream<String> namesOf(Class<?> kind) {
        return newest.values().stream()
                .flatMap(first -> Stream.iterate(first, Objects::nonNull, Entry::older))
                .filter(entry -> entry.kind == kind)
                .map(entry -> entry.name.name());
    }

    /** The entries of all the objects that exist at the position. */
    List<Entry> current(int position) {
        List<Entry> current = new ArrayList<>();
        for (Entry first : newest.values()) {
            for (Entry entry = first; entry != null; entry = entry.older) {
                Entry latest = first.older == null && first.isSeenAt(position)
                        ? first
                        : exactly(entry.kind, entry.name, position);
                if (latest != null
                        && latest.position == entry.position
                        && latest.found == entry.found
                        && !entry.found.isEmpty()) {
                    current.add(entry);
                }
            }
        }
        return current;
    }
}
