package cqm.resolve;

import cqm.syntax.source.FileId;
import cqm.workspace.TrackedScript;
import cqm.workspace.Workspace;
import java.util.HashMap;
import java.util.Map;

/**
 * The entry point of name resolution. For each script of a workspace, it gives the schema in which that script's table
 * and type names are looked up.
 */
public final class NameResolver {
    private final Workspace workspace;
    private final FaultGuard guard;
    private final StatementFinder finder;
    private final Map<FileId, ScriptState> states = new HashMap<>();

    public NameResolver(Workspace workspace, FaultGuard guard, StatementFinder finder) {
        this.workspace = workspace;
        this.guard = guard;
        this.finder = finder;
    }

    public ScriptState of(FileId file) {
        TrackedScript script = workspace.scriptOf(file);
        ScriptState known = states.get(file);
        if (known != null && known.tracked().equals(script)) {
            return known;
        }
        ScriptState state = new ScriptState(script, this);
        script.script().files().forEach(member -> states.put(member, state));
        return state;
    }

    /** Frees what is known about a file that has been removed. */
    public void forget(FileId file) {
        states.remove(file);
    }

    Workspace workspace() {
        return workspace;
    }

    FaultGuard guard() {
        return guard;
    }

    StatementFinder finder() {
        return finder;
    }
}
