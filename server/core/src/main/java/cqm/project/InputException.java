package cqm.project;

import org.jspecify.annotations.Nullable;

/** Wrong usage or unreadable input: one line on standard error, and exit status 2. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(@Nullable String message) {
        super(message, null, false, false);
    }

    /** Ends a command that has already said why it cannot go on. */
    public static InputException alreadyReported() {
        return new InputException(null);
    }
}
