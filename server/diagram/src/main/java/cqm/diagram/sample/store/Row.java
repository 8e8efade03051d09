package cqm.diagram.sample.store;

import cqm.schema.NativeType;
import cqm.syntax.source.Origin;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row, or the key and statics of one partition. As in Cassandra, each cell keeps the time of its write,
 * and the latest write wins whichever arrives last.
 */
public final class Row {
    private static final long NEVER = Long.MIN_VALUE;

    /** A null value is a tombstone. */
    private record Cell(@Nullable Datum value, long time) {}

    private final Map<String, Datum> key;
    private final Map<String, Cell> cells = new HashMap<>();
    private long inserted = NEVER;
    private long deleted = NEVER;
    private @Nullable Origin origin;
    private @Nullable Lost lost;

    /** A row that was overwritten, with the statement that wrote it if there is one. */
    public record Lost(Map<String, Datum> values, @Nullable Origin origin) {}

    Row(Map<String, Datum> key) {
        this.key = key;
    }

    /** The value of a key column or of a cell; null if there is none. */
    public @Nullable Datum get(String column) {
        Cell cell = cells.get(column);
        return cell == null ? key.get(column) : cell.time > deleted ? cell.value : null;
    }

    /** The key and the cells that have a value. */
    public Map<String, Datum> values() {
        Map<String, Datum> values = new HashMap<>(key);
        for (String column : cells.keySet()) {
            Datum value = get(column);
            if (value != null) {
                values.put(column, value);
            }
        }
        return values;
    }

    /** The last statement that wrote it; null for a row that is made up. */
    public @Nullable Origin origin() {
        return origin;
    }

    /** The last row that this one has overwritten; null if there is none. */
    public @Nullable Lost lost() {
        return lost;
    }

    public void overwrites(Lost other) {
        lost = other;
    }

    /** An inserted row exists even if all its cells are null. An updated row exists only while a cell has a value. */
    public boolean exists() {
        return inserted > deleted || cells.keySet().stream().anyMatch(column -> get(column) != null);
    }

    void markInserted(long time) {
        inserted = Math.max(inserted, time);
    }

    /** Of two writes with one time, a tombstone wins, and otherwise the value with the greater bytes. */
    void write(String column, @Nullable Datum value, long time, @Nullable Origin by) {
        Cell old = cells.get(column);
        boolean winsTie = old != null
                && old.value != null
                && (value == null
                        || value.type().isMultiCell()
                        || value.type() == NativeType.COUNTER
                        || Arrays.compareUnsigned(value.bytes(), old.value.bytes()) > 0);
        if (old == null || time > old.time || (time == old.time && winsTie)) {
            cells.put(column, new Cell(value, time));
        }
        writtenBy(by);
    }

    void writtenBy(@Nullable Origin by) {
        origin = by;
    }

    void delete(long time) {
        deleted = Math.max(deleted, time);
        lost = null;
    }
}
