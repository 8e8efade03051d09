package cqm.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One finding of {@link Cqm#check}. Lines and columns count from 1, columns are in UTF-16 units, and the end is just
 * after the last character.
 *
 * @param file an absolute path
 * @param rule the rule's id, such as {@code unknown-column}
 * @param message what is wrong, with names in backticks
 * @param help what to do about it, if the message does not say
 */
public record ReportedFinding(
        Path file,
        int line,
        int column,
        int endLine,
        int endColumn,
        Severity severity,
        String rule,
        String message,
        @Nullable String help) {
    /** How serious a finding is. */
    public enum Severity {
        /** Cassandra would refuse the statement, or the model contradicts itself. */
        ERROR,
        /** The statement runs, but is likely to lose data or hurt in production. */
        WARNING,
        /** It is worth knowing. */
        INFO
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + message + " [" + rule + "]";
    }
}
