package cqm.cli;

/** Wrong usage or unreadable input: one line on standard error, and exit status 2. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(String message) {
        super(message, null, false, false);
    }
}
