package cqm.semantics.ddl.common;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.TypeResolver;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The keyspaces and tables that every Cassandra node has. */
public final class SystemSchema {
    private static final Set<String> VIRTUAL = Set.of("system_views", "system_virtual_schema");
    private static final Set<String> REPLICATED = Set.of("system_auth", "system_distributed", "system_traces");
    private static final Set<String> LOCAL = Set.of("system", "system_schema");

    private SystemSchema() {}

    /**
     * Returns true for a system keyspace. This is cheap, so call it before {@link #objects}, which loads a resource.
     */
    public static boolean isSystem(String keyspace) {
        return LOCAL.contains(keyspace) || REPLICATED.contains(keyspace) || VIRTUAL.contains(keyspace);
    }

    /** True for the keyspaces that each node keeps for itself, which not even {@code ALTER KEYSPACE} may touch. */
    static boolean isLocal(String keyspace) {
        return LOCAL.contains(keyspace.toLowerCase(Locale.ROOT)) || VIRTUAL.contains(keyspace);
    }

    public static List<SchemaObject> objects() {
        return Loaded.OBJECTS;
    }

    /**
     * Loads the system tables on first use. Each line of the resource has a table name and then its columns as
     * {@code name:type}, followed by {@code :role} unless the column is regular.
     */
    private static final class Loaded {
        static final List<SchemaObject> OBJECTS = load();

        private static List<SchemaObject> load() {
            Map<ObjectName, SchemaObject> objects = new LinkedHashMap<>();
            try (InputStream in = Objects.requireNonNull(SystemSchema.class.getResourceAsStream("system-tables.txt"))) {
                new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .map(Loaded::table)
                        .forEach(table -> {
                            objects.computeIfAbsent(
                                    ObjectName.ofKeyspace(table.name().keyspace()),
                                    name -> new Keyspace(name, Map.of(), false, null));
                            objects.put(table.name(), table);
                        });
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return List.copyOf(objects.values());
        }

        private static Table table(String line) {
            String[] words = line.split(" ");
            String[] name = words[0].split("\\.");
            List<Column> columns =
                    Arrays.stream(words).skip(1).map(Loaded::column).toList();
            return Table.of(new ObjectName(name[0], name[1]), columns, Map.of(), Annotations.NONE, null)
                    .withStorage(VIRTUAL.contains(name[0]) ? Table.Storage.VIRTUAL : Table.Storage.STANDARD);
        }

        private static Column column(String word) {
            String[] parts = word.split(":");
            String mark = parts.length > 2 ? parts[2] : "";
            Column.Role role =
                    switch (mark) {
                        case "K" -> Column.Role.PARTITION;
                        case "asc", "desc" -> Column.Role.CLUSTERING;
                        case "S" -> Column.Role.STATIC;
                        default -> Column.Role.REGULAR;
                    };
            CqlType type = TypeResolver.of(type(new ArrayDeque<>(List.of(parts[1].split("(?=[<>,])|(?<=[<>,])")))), "");
            return Column.of(parts[0], type, role).withRole(role, mark.equals("desc"));
        }

        private static TypeRef type(Deque<String> tokens) {
            Span nowhere = Span.at(0);
            String word = tokens.pop();
            List<TypeRef> arguments = new ArrayList<>();
            if ("<".equals(tokens.peek())) {
                while (!tokens.pop().equals(">")) {
                    arguments.add(type(tokens));
                }
            }
            return new TypeRef.Named(new QualifiedName(null, Name.of(word, nowhere)), arguments, nowhere);
        }
    }
}
