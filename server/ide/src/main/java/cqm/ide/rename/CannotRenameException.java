package cqm.ide.rename;

/** Thrown to refuse a rename. Its message tells the user why, and what to do instead. */
public final class CannotRenameException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotRenameException(String message) {
        super(message, null, false, false);
    }
}
