package cqm.verification;

import java.util.List;
import java.util.Map;

/** How Cassandra responded to a statement. */
public sealed interface Outcome {
    /** Each row has its columns in the order selected, as Java values; null where there is none. */
    record Accepted(List<Map<String, Object>> rows) implements Outcome {}

    record Refused(String message) implements Outcome {}

    /** An unexpected exception, or one caused by stored data. It does not show whether the statement is valid. */
    record Crashed(Throwable cause) implements Outcome {}
}
