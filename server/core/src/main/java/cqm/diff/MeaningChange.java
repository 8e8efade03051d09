package cqm.diff;

import cqm.diff.schema.WholeSchema;
import cqm.model.meaning.TableComment;
import cqm.model.meaning.TableMeaning;
import cqm.model.query.TimePeriod;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compares what two versions of a table mean: which rows they hold, and what their columns store. Nothing is concluded
 * about a version whose comment has no record of that.
 */
final class MeaningChange {
    /** A computed source, such as {@code hash(id, 8)}: its function, and its number if it has one. */
    private static final Pattern CALL = Pattern.compile("(?s)(\\w+)\\(.*?(, \\d+)?\\)");

    private final Table before;
    private final Table after;
    private final @Nullable TableMeaning old;
    private final @Nullable TableMeaning now;
    private final boolean isTypeRenamed;
    private final MemberRenames oldMembers;
    private final MemberRenames newMembers;

    MeaningChange(Table before, Table after, WholeSchema oldSchema, WholeSchema newSchema) {
        this.before = before;
        this.after = after;
        this.old = meaningOf(before);
        this.now = meaningOf(after);
        this.oldMembers = new MemberRenames(before, old, oldSchema);
        this.newMembers = new MemberRenames(after, now, newSchema);
        this.isTypeRenamed = old != null
                && now != null
                && !old.types().contains(" JOIN ")
                && newSchema.hasEntity(now.types())
                && !newSchema.hasEntity(old.types())
                && !oldSchema.hasEntity(now.types());
    }

    private static @Nullable TableMeaning meaningOf(Table table) {
        TableComment comment = TableComment.of(table);
        return comment == null ? null : comment.meaning();
    }

    /** True if the new table comes from a model, but the old one has no record of how its rows were written. */
    boolean isUnrecorded() {
        return old == null && now != null;
    }

    /** True if a model describes the new table, so that its rows are not simply copies of the old ones. */
    boolean isModelled() {
        return now != null;
    }

    /**
     * Why the stored rows do not fit the new meaning: they are the wrong rows, or under the wrong keys. Null if they
     * fit.
     */
    @Nullable
    String obstacle() {
        if (old == null || now == null) {
            return null;
        }
        if (!(isTypeRenamed || old.types().equals(now.types()))
                || !old.conditions().equals(now.conditions())) {
            return "it holds the rows of `" + old.rows() + "`, which would be taken for those of `" + now.rows() + "`";
        }
        List<String> moved = changes(after.primaryKey());
        return moved.isEmpty() ? null : moved.get(0) + ", so the stored rows would be under the wrong keys";
    }

    /** One clause for each of these columns that stores something else than before. */
    private List<String> changes(List<Column> columns) {
        return columns.stream()
                .map(Column::name)
                .filter(name -> before.column(name) != null)
                .map(this::change)
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable String change(String column) {
        String was = old == null ? null : old.sourceOf(column);
        String is = now == null ? null : now.sourceOf(column);
        return was == null || is == null || was.equals(is)
                ? null
                : Identifiers.code(column) + " changes from `" + was + "` to `" + is + "`";
    }

    /**
     * The new table with a record of meaning that is safe to set right away. That is the old record if the new schema
     * has none, if the new one would mislabel stored values, or if the old table has none and {@code startsRecord} is
     * false.
     */
    Table withSafeRecord(boolean startsRecord) {
        TableComment comment = TableComment.of(after);
        boolean isSafe =
                now != null && (old == null ? startsRecord : relabelling().isEmpty());
        return comment == null || isSafe || Objects.equals(old, now)
                ? after
                : comment.with(old).setOn(after);
    }

    /** One clause for each column whose stored values would be taken for something else. */
    List<String> relabelling() {
        return changes(List.copyOf(after.columns().values()));
    }

    /** A note for the user if an entity is assumed to have been renamed; otherwise empty. */
    String note() {
        return isTypeRenamed && old != null && now != null && relabelling().isEmpty()
                ? "The model has `" + now.types() + "` in place of `" + old.types()
                        + "`, which is taken for a new name of the same thing."
                : "";
    }

    boolean changesRecord() {
        return old != null && now != null && !old.equals(now);
    }

    /** False if more than names have changed: a member, a filter's value, a bucket's period or a number of shards. */
    boolean mayBeRenaming() {
        if (newMembers.rulesOut(oldMembers) || oldMembers.rulesOut(newMembers)) {
            return false;
        }
        if (old != null
                && now != null
                && !((isTypeRenamed || old.types().equals(now.types()))
                        && tests(old).equals(tests(now)))) {
            return false;
        }
        List<Column> oldKey = before.primaryKey();
        List<Column> newKey = after.primaryKey();
        for (int i = 0; i < Math.min(oldKey.size(), newKey.size()); i++) {
            String was = computation(oldKey.get(i).name(), old);
            String is = computation(newKey.get(i).name(), now);
            if (was != null && is != null && !was.equals(is)) {
                return false;
            }
        }
        return true;
    }

    /** The operator and value of each condition, such as {@code = 'open'}, without the member that it tests. */
    private static List<String> tests(TableMeaning meaning) {
        return meaning.conditions().stream()
                .map(condition -> condition.substring(condition.indexOf(' ') + 1))
                .sorted()
                .toList();
    }

    /**
     * How a column's value is computed, ignoring the member that it is computed from. Empty for a plain copy, and null
     * if unknown. If the record does not say, a name such as {@code taken_at_month} shows the period.
     */
    private static @Nullable String computation(String column, @Nullable TableMeaning meaning) {
        String source = meaning == null ? null : meaning.sourceOf(column);
        Matcher call = CALL.matcher(source == null ? "" : source);
        if (call.matches()) {
            return call.group(1) + Objects.requireNonNullElse(call.group(2), "");
        }
        List<String> words = List.of(column.toLowerCase(Locale.ROOT).split("_", -1));
        return TimePeriod.BUCKETS.stream()
                .map(TimePeriod::word)
                .filter(words::contains)
                .findFirst()
                .orElse(source == null ? null : "");
    }
}
