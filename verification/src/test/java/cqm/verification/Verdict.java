package cqm.verification;

import java.util.List;
import java.util.Map;

/** How Cassandra responded to a statement. */
public sealed interface Verdict {
    /** Each row has its columns in the order selected, as Java values; null where there is none. */
    record Accepted(List<Map<String, Object>> rows) implements Verdict {}

    record Refused(String message) implements Verdict {}

    /** An unexpected exception, or one caused by stored data. It does not show whether the statement is valid. */
    record Crashed(Throwable cause) implements Verdict {}
}
