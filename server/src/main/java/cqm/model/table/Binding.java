package cqm.model.table;

import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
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
public final class Binding {
    private final Table table;
    private final Rows rows;
    private final Map<String, Value> values = new HashMap<>();
    private final Set<Value> bound = new HashSet<>();

    private Binding(Table table, Rows rows) {
        this.table = table;
        this.rows = rows;
    }

    /**
     * {@code derived} are the tables that its queries would derive. The written table is taken to hold the rows of the
     * first.
     */
    public static Layout of(Table written, List<Layout> derived) {
        Rows rows = derived.get(0).rows();
        Binding binding = new Binding(written, rows);
        List<Value> wanted = new ArrayList<>();
        for (Layout layout : derived) {
            layout.values().forEach((name, own) -> {
                Value value = new Translation(layout.rows(), rows).of(own);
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
        return new Layout(written, rows, Map.copyOf(binding.values));
    }

    /** Binds each column that is still free and has exactly one candidate. */
    private void bindEach(Function<String, List<Value>> candidates) {
        for (String name : table.columns().keySet()) {
            if (!values.containsKey(name)) {
                List<Value> found = candidates.apply(name);
                if (found.stream().map(rows::canonical).distinct().count() == 1) {
                    // Two columns may copy one attribute, but a second column that looks like a bucket or an element is
                    // something else.
                    if (found.get(0) instanceof Value.Attribute || !bound.contains(rows.canonical(found.get(0)))) {
                        bind(name, found.get(0));
                    }
                }
            }
        }
    }

    private void bind(String name, Value value) {
        if (table.column(name) != null && values.putIfAbsent(name, value) == null) {
            bound.add(rows.canonical(value));
        }
    }

    private static List<String> bareNames(Value value) {
        if (value instanceof Value.Attribute attribute) {
            return List.of(attribute.path().last().name());
        } else if (value instanceof Value.TimeBucket bucket) {
            return List.of(bucket.columnName(), bucket.period().word(), "bucket");
        } else if (value instanceof Value.Element element) {
            return List.of(element.columnName());
        }
        return value instanceof Value.Shard ? List.of("bucket") : List.of();
    }

    private static List<Value> attributes(List<Path> paths) {
        return paths.stream().<Value>map(Value.Attribute::new).toList();
    }
}
