package cqm.model.write;

import cqm.model.query.ColumnValue;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the CQL statements that a model's write needs to keep its tables up to date.
 *
 * @param impacts usually one; several if the write reaches the same counter in several ways
 * @param key the columns that identify the row or partition that it changes
 * @param cql the statement, with no semicolon, for the model's keyspace
 * @param repetition the words that follow "once for"; null if it is run at most once
 * @param conditions what must be true of the row for it to be run: before the write if it removes the row, and
 *     otherwise after
 * @param keyChange says how the row's old and new keys must differ for it to be run; null if they need not
 */
public record WriteStep(
        Phase phase,
        Action action,
        List<WriteImpact> impacts,
        List<Column> key,
        String cql,
        List<Marker> markers,
        @Nullable String repetition,
        List<String> conditions,
        @Nullable String keyChange) {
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

    /** The stages of a write, in the order that they run. */
    public enum Phase {
        CLAIM,
        /** Deletes come before all inserts, since a key that one row gives up may go to another. */
        BEFORE_BATCH,
        BATCH,
        AFTER_BATCH,
        COUNTER
    }

    /**
     * A named bind marker. Within the batch, one name always stands for one value.
     *
     * @param value what it stands for, with paths as in the impact's {@link TablePart}; null for a TTL, and for a column
     *     that the model does not know
     * @param meaning says what to bind, if the name alone does not; otherwise null
     */
    public record Marker(
            String name,
            Kind kind,
            @Nullable ColumnValue value,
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

    /** The same step, outside the batch. */
    WriteStep apart() {
        return new WriteStep(
                phaseOf(action, true), action, impacts, key, cql, markers, repetition, conditions, keyChange);
    }

    static Phase phaseOf(Action action, boolean isApart) {
        return switch (action) {
            case CLAIM -> Phase.CLAIM;
            case DELETE, CLEAR -> isApart ? Phase.BEFORE_BATCH : Phase.BATCH;
            case INSERT, UPDATE -> isApart ? Phase.AFTER_BATCH : Phase.BATCH;
            case SUBTRACT, ADD, ADJUST -> Phase.COUNTER;
        };
    }
}
