package cqm.finding;

import java.util.List;

/** Ends the check of a statement at the first reason why Cassandra would refuse it. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Finding finding;

    public RefusedException(Finding finding) {
        super(finding.message(), null, false, false);
        this.finding = finding;
    }

    public Finding finding() {
        return finding;
    }

    /**
     * Throws the failure if it is certain. If stored rows or bound values may keep Cassandra from reaching it, adds it
     * as a warning.
     */
    public static void orWarn(Finding failure, boolean isCertain, List<Finding> warnings) {
        if (isCertain) {
            throw new RefusedException(failure);
        }
        warnings.add(failure.withSeverity(Severity.WARNING));
    }
}
