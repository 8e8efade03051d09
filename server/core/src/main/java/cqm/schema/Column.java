package cqm.schema;

import cqm.syntax.facts.Annotations;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import org.jspecify.annotations.Nullable;

/** A column of a table or view. Its {@code mask}, if it has one, hides the value from readers who may not see it. */
public record Column(
        String name,
        CqlType type,
        Role role,
        boolean descending,
        Ddl.@Nullable Mask mask,
        Annotations notes,
        @Nullable Origin origin) {

    public enum Role {
        PARTITION,
        CLUSTERING,
        STATIC,
        REGULAR
    }

    public Column(
            String name, CqlType type, Role role, boolean descending, Annotations notes, @Nullable Origin origin) {
        this(name, type, role, descending, null, notes, origin);
    }

    public static Column of(String name, CqlType type, Role role) {
        return new Column(name, type, role, false, Annotations.NONE, null);
    }

    public Column withRole(Role other, boolean isDescending) {
        return new Column(name, type, other, isDescending, mask, notes, origin);
    }

    public Column withMask(Ddl.@Nullable Mask other) {
        return new Column(name, type, role, descending, other, notes, origin);
    }

    public Column renamed(String other, Origin where) {
        return new Column(other, type, role, descending, mask, notes, where);
    }

    /** True if its mask calls this function, which is in the keyspace of the column's table. */
    public boolean isMaskedWith(ObjectName function) {
        QualifiedName called = mask == null ? null : mask.function();
        return called != null && ObjectName.of(called, function.keyspace()).equals(function);
    }

    public boolean isKey() {
        return role == Role.PARTITION || role == Role.CLUSTERING;
    }

    public boolean isStatic() {
        return role == Role.STATIC;
    }
}
