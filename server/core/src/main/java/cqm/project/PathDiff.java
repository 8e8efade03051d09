package cqm.project;

import cqm.diff.SchemaDiff;
import cqm.diff.schema.WholeSchema;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Placeholders;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the schemas that two paths define. */
public final class PathDiff {
    private PathDiff() {}

    /**
     * Null if a schema cannot be known, in which case the caller has been told why.
     *
     * @param keyspace the keyspace of scripts that name none; empty to take the only one that is named
     * @param startsRecords true to record the meaning of the model's tables that have no such record yet
     */
    public static @Nullable SchemaDiff between(
            String oldPath, String newPath, String keyspace, boolean startsRecords, Caller caller) {
        if (oldPath.equals("-") && newPath.equals("-")) {
            throw new InputException("only one side can be standard input");
        }
        DiffSide old = new DiffSide(oldPath, newPath, caller);
        DiffSide now = new DiffSide(newPath, oldPath, caller);
        WholeSchema before = old.read(unstatedKeyspace(keyspace, old, now));
        WholeSchema after = now.read(unstatedKeyspace(keyspace, now, old));
        if (before == null || after == null || !old.isComparable(before, after) || !now.isComparable(after, before)) {
            return null;
        }
        requireMatchingKeyspaces(before.keyspaces(), after.keyspaces());
        requireMatchingKeyspaces(after.keyspaces(), before.keyspaces());
        return new SchemaDiff(before, after, startsRecords);
    }

    /**
     * The keyspace for scripts that name none: the value of {@code --keyspace}, or else the only keyspace that is
     * named.
     */
    private static String unstatedKeyspace(String keyspace, DiffSide side, DiffSide other) {
        if (!keyspace.isEmpty()) {
            return Identifiers.valueOf(keyspace);
        }
        Set<String> named = side.keyspaces().isEmpty() ? other.keyspaces() : side.keyspaces();
        return named.size() == 1 ? named.iterator().next() : "";
    }

    /**
     * Throws if a missing keyspace name or a placeholder could mean one of the other side's keyspaces, since a wrong
     * guess could drop it.
     */
    private static void requireMatchingKeyspaces(Set<String> own, Set<String> others) {
        for (String name : own) {
            if (others.contains(name) || own.containsAll(others)) {
                continue;
            }
            if (name.isEmpty()) {
                throw new InputException("one side does not say which keyspace it is for; name it with --keyspace");
            }
            if (Placeholders.occurIn(name)) {
                throw new InputException("only one side has the keyspace " + name + "; fill in the placeholder first");
            }
        }
    }
}
