package cqm.workspace;

import cqm.settings.Settings;
import cqm.workspace.scripts.Script;

/**
 * A script with its settings, and the counts of the changes to its files. It stays the same object for as long as the
 * script has the same files and settings.
 */
public final class TrackedScript {
    private final Script script;
    private final Settings settings;
    private final String family;
    private long revision;
    private long schemaChanges;

    TrackedScript(Script script, Settings settings, String family) {
        this.script = script;
        this.settings = settings;
        this.family = family;
    }

    public Script script() {
        return script;
    }

    public Settings settings() {
        return settings;
    }

    /** Changes whenever the text of one of its files does. */
    public long revision() {
        return revision;
    }

    String family() {
        return family;
    }

    long schemaChanges() {
        return schemaChanges;
    }

    void edited(boolean changesSchema) {
        revision++;
        schemaChanges += changesSchema ? 1 : 0;
    }
}
