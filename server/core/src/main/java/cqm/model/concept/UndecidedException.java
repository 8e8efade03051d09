package cqm.model.concept;

/**
 * Stops work that depends on an invalid or half-typed declaration. That declaration has its own finding, so nothing
 * more is reported.
 */
public final class UndecidedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UndecidedException() {
        super(null, null, false, false);
    }
}
