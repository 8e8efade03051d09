package cqm.diff.schema;

import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.UserType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the user types that are nested in a type, so that each can be created before those that hold it. */
public final class UserTypeDependencies {
    private UserTypeDependencies() {}

    /** The type and its type arguments, however deeply nested. */
    static Stream<CqlType> within(CqlType type) {
        return Stream.concat(Stream.of(type), type.parts().stream().flatMap(UserTypeDependencies::within));
    }

    /** The schema's user types, each after those that it holds. */
    public static List<UserType> inOrder(WholeSchema schema) {
        Map<ObjectName, UserType> ordered = new LinkedHashMap<>();
        schema.all(UserType.class).forEach(type -> add(new CqlType.User(type.name(), true), schema, ordered));
        return List.copyOf(ordered.values());
    }

    /** True if the type holds the user type, however deeply. */
    public static boolean holds(CqlType type, ObjectName userType, WholeSchema schema) {
        Map<ObjectName, UserType> held = new HashMap<>();
        add(type, schema, held);
        return held.containsKey(userType);
    }

    private static void add(CqlType type, WholeSchema schema, Map<ObjectName, UserType> found) {
        type.parts().forEach(part -> add(part, schema, found));
        UserType user = type instanceof CqlType.User named ? schema.find(UserType.class, named.name()) : null;
        if (user != null && !found.containsKey(user.name())) {
            user.fields().values().forEach(field -> add(field, schema, found));
            found.put(user.name(), user);
        }
    }
}
