package cqm.model.write;

import cqm.model.query.Value;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a write.
 *
 * @param impacts one, except where several ways reach the same counter
 * @param key the columns that it finds its row or partition by
 * @param cql with no semicolon, for the model's keyspace
 * @param repetition what it is run for, as in "for each ..."; null if it is run at most once
 * @param conditions clauses that must all hold for it to be run
 */
public record Step(
        Action action,
        List<Impact> impacts,
        List<Column> key,
        String cql,
        List<Marker> markers,
        @Nullable String repetition,
        List<String> conditions) {
    public enum Action {
        /** Inserts a row if no other instance has its key. */
        CLAIM,
        /** Deletes a row or a partition. */
        DELETE,
        /** Deletes some columns of a row. */
        CLEAR,
        INSERT,
        UPDATE,
        SUBTRACT,
        ADD,
        /** Adds the difference between new and old values. */
        ADJUST
    }

    /** In the order that they run. */
    public enum Phase {
        CLAIM,
        BATCH,
        FAN_OUT,
        COUNTER
    }

    /**
     * A named bind marker. Within the batch, one name always stands for one value.
     *
     * @param value spelled as in the impact's {@link Stored}; null for a TTL, and for a column that matches no path
     * @param meaning what to bind, where its name does not say; otherwise null
     */
    public record Marker(
            String name,
            Kind kind,
            @Nullable Value value,
            @Nullable String meaning) {
        public enum Kind {
            CURRENT,
            OLD,
            DIFFERENCE,
            TTL
        }
    }

    public Table table() {
        return impacts.get(0).stored().table();
    }

    public Phase phase() {
        if (action == Action.CLAIM) {
            return Phase.CLAIM;
        }
        return table().isCounter() ? Phase.COUNTER : repetition == null ? Phase.BATCH : Phase.FAN_OUT;
    }
}
