package cqm.model.table;

import cqm.model.query.ColumnValue;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.ddl.options.TableOptions;
import cqm.syntax.facts.Annotations;
import cqm.syntax.tree.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Changes the design of a written table, and keeps what its author chose: names, further columns and options. */
public final class TableRedesign {
    private static final Pattern BUCKET_NAME = Pattern.compile("bucket|shard|.+_(hour|day|week|month|year)");

    private TableRedesign() {}

    /** The written table with the key, statics and TTL of the derived one. */
    public static Table regenerated(TableLayout written, TableLayout derived) {
        Map<String, Column> columns = new LinkedHashMap<>();
        for (Column wanted : derived.table().columns().values()) {
            Column old = written.columnOf(Objects.requireNonNull(derived.valueOf(wanted)));
            CqlType type = old != null && !wanted.isKey() && QueryCompatibility.holds(old.type(), wanted.type())
                    ? old.type()
                    : wanted.type();
            String name = old == null ? wanted.name() : old.name();
            columns.put(
                    name,
                    new Column(
                            name,
                            type,
                            wanted.role(),
                            wanted.descending(),
                            old == null ? wanted.notes() : Annotations.NONE,
                            null));
        }
        boolean isCounter = derived.table().isCounter();
        for (Column old : written.table().columns().values()) {
            boolean wasBucket = old.isKey()
                    && written.valueOf(old) == null
                    && BUCKET_NAME.matcher(old.name()).matches();
            if (!wasBucket && isCounter == (old.type() == NativeType.COUNTER)) {
                boolean staysStatic = old.isStatic()
                        && !derived.table().clustering().isEmpty()
                        && QueryCompatibility.mayBeStatic(written.valueOf(old), derived);
                columns.putIfAbsent(
                        old.name(),
                        Column.of(old.name(), old.type(), staysStatic ? Column.Role.STATIC : Column.Role.REGULAR));
            }
        }
        Map<String, Expr> options = new LinkedHashMap<>(written.table().options());
        Expr ttl = derived.table().options().get(TableOptions.TIME_TO_LIVE);
        if (ttl != null) {
            options.put(TableOptions.TIME_TO_LIVE, ttl);
        } else if (isCounter) {
            options.remove(TableOptions.TIME_TO_LIVE);
        }
        return written.table().withColumns(columns.values()).withOptions(options);
    }

    /** The written table with these values as its last clustering columns. */
    public static Table withLongerKey(TableLayout written, List<ColumnValue> values, TableLayout derived) {
        Map<String, Column> columns = new LinkedHashMap<>(written.table().columns());
        for (ColumnValue value : values) {
            Column source = Objects.requireNonNull(
                    written.columnOf(value) == null ? derived.columnOf(value) : written.columnOf(value));
            columns.remove(source.name());
            columns.put(source.name(), Column.of(source.name(), source.type().freeze(), Column.Role.CLUSTERING));
        }
        return written.table().withColumns(columns.values());
    }
}
