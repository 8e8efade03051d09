package cqm.finding;

import java.util.Locale;

/** How serious a finding is. */
public enum Severity {
    /** Cassandra would refuse the statement, or the model contradicts itself. Never anything else. */
    ERROR,
    /** It runs, and there is good evidence that it will lose data or hurt in production. */
    WARNING,
    /** Worth knowing, or only plausible. */
    INFO;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
