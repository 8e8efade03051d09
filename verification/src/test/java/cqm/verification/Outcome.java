package cqm.verification;

import java.util.List;
import java.util.Map;

/** What Cassandra made of a statement. */
public sealed interface Outcome {
    /** Each row has its columns in the order selected, as Java values; null where there is none. */
    record Accepted(List<Map<String, Object>> rows) implements Outcome {}

    record Refused(String message) implements Outcome {}

    /** An exception that Cassandra did not mean to throw, or one that comes from data: no verdict on the text. */
    record Crashed(Throwable cause) implements Outcome {}
}
