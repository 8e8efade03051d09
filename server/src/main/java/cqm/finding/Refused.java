package cqm.finding;

/** Ends the check of a statement at the first reason why Cassandra would refuse it. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Finding finding;

    public Refused(Finding finding) {
        super(finding.message(), null, false, false);
        this.finding = finding;
    }

    public Finding finding() {
        return finding;
    }
}
