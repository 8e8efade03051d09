package cqm.model.table;

import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.schema.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Works out what each column of a written table stores. It matches a column first by an alias or a derived name, and
 * then by an attribute's bare name.
 */
public final class ColumnBinder {
    private final Table table;
    private final RowSource rows;
    private final Map<String, ColumnValue> values = new HashMap<>();
    private final Set<ColumnValue> bound = new HashSet<>();

    private ColumnBinder(Table table, RowSource rows) {
        this.table = table;
        this.rows = rows;
    }

    /**
     * {@code derived} are the tables that its queries would derive. The written table is taken to hold the rows of the
     * first.
     */
    public static TableLayout of(Table written, List<TableLayout> derived) {
        RowSource rows = derived.get(0).rows();
        ColumnBinder binding = new ColumnBinder(written, rows);
        List<ColumnValue> wanted = new ArrayList<>();
        for (TableLayout layout : derived) {
            layout.values().forEach((name, own) -> {
                ColumnValue value = new PathTranslation(layout.rows(), rows).of(own);
                if (value != null) {
                    wanted.add(value);
                    binding.bind(name, value);
                }
            });
        }
        binding.bindEach(name ->
                attributes(ColumnNames.pathsNamed(name, rows).stream().limit(1).toList()));
        binding.bindEach(name ->
                wanted.stream().filter(value -> bareNames(value).contains(name)).toList());
        binding.bindEach(name -> attributes(ColumnNames.attributesNamed(name, rows)));
        return new TableLayout(written, rows, Map.copyOf(binding.values));
    }

    /** Binds each column that is still free and has exactly one candidate. */
    private void bindEach(Function<String, List<ColumnValue>> candidates) {
        for (String name : table.columns().keySet()) {
            if (!values.containsKey(name)) {
                List<ColumnValue> found = candidates.apply(name);
                if (found.stream().map(rows::canonical).distinct().count() == 1) {
                    // Two columns may copy one attribute, but a second column that looks like a bucket or an element is
                    // something else.
                    if (found.get(0) instanceof ColumnValue.Attribute
                            || !bound.contains(rows.canonical(found.get(0)))) {
                        bind(name, found.get(0));
                    }
                }
            }
        }
    }

    private void bind(String name, ColumnValue value) {
        if (table.column(name) != null && values.putIfAbsent(name, value) == null) {
            bound.add(rows.canonical(value));
        }
    }

    private static List<String> bareNames(ColumnValue value) {
        if (value instanceof ColumnValue.Attribute attribute) {
            return List.of(attribute.path().last().name());
        } else if (value instanceof ColumnValue.TimeBucket bucket) {
            return List.of(bucket.columnName(), bucket.period().word(), "bucket");
        } else if (value instanceof ColumnValue.Element element) {
            return List.of(element.columnName());
        }
        return value instanceof ColumnValue.Shard ? List.of("bucket") : List.of();
    }

    private static List<ColumnValue> attributes(List<MemberPath> paths) {
        return paths.stream().<ColumnValue>map(ColumnValue.Attribute::new).toList();
    }
}
