package cqm.scope;

import cqm.schema.Table;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import cqm.workspace.TrackedScript;
import cqm.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is known about each script of a workspace. */
public final class Scopes {
    /** Finds the reads and writes of a table, for a statement in the file {@code asking}. */
    public interface UseFinder {
        List<Segment> statementsOn(Table table, FileId asking);
    }

    private final Workspace workspace;
    private final Guard guard;
    private final UseFinder uses;
    private final Map<FileId, ScriptState> states = new HashMap<>();

    public Scopes(Workspace workspace, Guard guard, UseFinder uses) {
        this.workspace = workspace;
        this.guard = guard;
        this.uses = uses;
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

    Guard guard() {
        return guard;
    }

    UseFinder uses() {
        return uses;
    }
}
