package cqm.model.concept;

/** Ends work that depends on a faulty or half-typed declaration. That one has its own finding, so nothing is reported. */
public final class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Undecided() {
        super(null, null, false, false);
    }
}
