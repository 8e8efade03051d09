package cqm.cli;

import org.jspecify.annotations.Nullable;

/** Wrong usage or unreadable input: one line on standard error, and exit status 2. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(@Nullable String message) {
        super(message, null, false, false);
    }

    /** Ends a command that has already said why it cannot go on. */
    static Failure alreadyReported() {
        return new Failure(null);
    }
}
