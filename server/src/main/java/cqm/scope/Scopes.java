package cqm.scope;

import cqm.syntax.FileId;
import cqm.workspace.Script;
import cqm.workspace.Workspace;
import java.util.HashMap;
import java.util.Map;

/** Keeps what is known about each script in step with the workspace. */
public final class Scopes {
    private final Workspace workspace;
    private final Guard guard;
    private final Map<FileId, ScriptState> states = new HashMap<>();

    public Scopes(Workspace workspace, Guard guard) {
        this.workspace = workspace;
        this.guard = guard;
    }

    public ScriptState of(FileId file) {
        ScriptState known = states.get(file);
        if (known != null) {
            return known;
        }
        Script script = workspace.scriptOf(file);
        ScriptState state = new ScriptState(script, this);
        script.files().forEach(member -> states.put(member, state));
        return state;
    }

    /** After an edit to a file that was already there. */
    public void edited(FileId file, boolean schemaChanged) {
        ScriptState edited = states.get(file);
        if (edited != null) {
            edited.ownFileChanged();
        }
        if (schemaChanged) {
            states.values().stream().filter(state -> !state.equals(edited)).forEach(ScriptState::otherSchemaChanged);
        }
    }

    /** After files come or go, or settings change. */
    public void reset() {
        states.clear();
    }

    Workspace workspace() {
        return workspace;
    }

    Guard guard() {
        return guard;
    }
}
