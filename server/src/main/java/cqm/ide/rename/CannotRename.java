package cqm.ide.rename;

/** Thrown to refuse a rename. Its message tells the user why, and what to do instead. */
public final class CannotRename extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotRename(String message) {
        super(message, null, false, false);
    }
}
