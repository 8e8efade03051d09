package cqm.schema;

import cqm.syntax.Notes;
import cqm.syntax.Origin;
import org.jspecify.annotations.Nullable;

public record Column(
        String name,
        CqlType type,
        Role role,
        boolean descending,
        Notes notes,
        @Nullable Origin origin) {
    public enum Role {
        PARTITION,
        CLUSTERING,
        STATIC,
        REGULAR
    }

    public static Column of(String name, CqlType type, Role role) {
        return new Column(name, type, role, false, Notes.NONE, null);
    }

    public boolean isKey() {
        return role == Role.PARTITION || role == Role.CLUSTERING;
    }

    public boolean isStatic() {
        return role == Role.STATIC;
    }
}
