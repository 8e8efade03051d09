package cqm.diagram.sample.invent;

import cqm.diagram.sample.store.Condition;
import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.Literals;
import cqm.diagram.sample.store.Terms;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.model.sizing.Width;
import cqm.model.sizing.Words;
import cqm.model.table.Layout;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.semantics.token.Buckets;
import cqm.syntax.Expr;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes up the rows of a table that belongs to a model's query, by running that query on a {@link World}. */
public final class ModelRows {
    /** A join of many types stops growing at this many matches. */
    private static final int MOST_MATCHES = 200;

    /** One instance for each type after {@code FROM} and {@code JOIN}, and one value for each searched collection. */
    private record Match(Map<String, World.Instance> roots, Map<Value, Datum> elements) {}

    private final Layout layout;
    private final Rows rows;
    private final Terms terms;
    private final Inventor inventor;
    private final World world;

    private ModelRows(Layout layout, Model model, Terms terms) {
        this.layout = layout;
        this.rows = layout.rows();
        this.terms = terms;
        this.inventor = new Inventor(terms, Timeline.USUAL);
        this.world = new World(model, inventor);
    }

    /** One row for each match. Two may share a primary key if the table's key is not unique. */
    public static List<Map<String, Datum>> of(Layout layout, Model model, Terms terms) {
        ModelRows maker = new ModelRows(layout, model, terms);
        List<Map<String, Datum>> all = maker.matches().stream().map(maker::row).toList();
        return layout.table().isCounter() ? maker.summed(all) : all;
    }

    private List<Match> matches() {
        List<Match> matches = List.of(new Match(Map.of(), Map.of()));
        for (EntityType source : rows.sources()) {
            matches = matches.stream()
                    .flatMap(match -> world.population(source.name()).stream()
                            .map(instance -> new Match(with(match.roots, source.name(), instance), Map.of())))
                    .filter(this::isJoined)
                    .limit(MOST_MATCHES)
                    .toList();
        }
        // A key such as a boolean has too few values for every instance to have its own.
        Set<List<String>> keys = new HashSet<>();
        List<Path> key = rows.key();
        matches = matches.stream()
                .filter(match -> keys.add(key.stream()
                        .map(path -> String.valueOf(attribute(match, path)))
                        .toList()))
                .filter(match -> rows.filters().stream().allMatch(filter -> passes(match, filter)))
                .toList();
        for (Value.Element element : rows.elements()) {
            matches = matches.stream()
                    .flatMap(match -> elements(match, element).stream()
                            .map(value -> new Match(match.roots, with(match.elements, rows.canonical(element), value))))
                    .toList();
        }
        return matches;
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> more = new HashMap<>(map);
        more.put(key, value);
        return more;
    }

    /** Tries the joins between the instances that the match has so far. */
    private boolean isJoined(Match match) {
        return rows.matches().stream()
                .filter(join -> match.roots.containsKey(join.left().root())
                        && match.roots.containsKey(join.right().root()))
                .allMatch(join -> join.left().target() == null
                        ? terms.compare(attribute(match, join.left()), attribute(match, join.right())) == 0
                        : Objects.equals(numberAt(match, join.left()), numberAt(match, join.right())));
    }

    private boolean passes(Match match, Rows.Filter filter) {
        Datum value = attribute(match, filter.path());
        return value != null && Condition.holdsFor(value, filter.operator(), filter.value(), terms);
    }

    private List<Datum> elements(Match match, Value.Element element) {
        Datum collection = attribute(match, element.path());
        return element.isMapKey() ? terms.keys(collection) : terms.elements(collection);
    }

    private World.@Nullable Instance instance(Match match, Path path) {
        World.Instance root = match.roots.get(path.root());
        return root == null ? null : world.follow(root, path.steps());
    }

    private @Nullable Integer numberAt(Match match, Path path) {
        World.Instance instance = instance(match, path);
        return instance == null ? null : instance.number();
    }

    private @Nullable Datum attribute(Match match, Path path) {
        World.Instance owner = instance(match, path.owner());
        return owner == null ? null : world.value(owner, path.last());
    }

    private Map<String, Datum> row(Match match) {
        Map<String, Datum> row = new HashMap<>();
        int number = Objects.requireNonNull(match.roots.get(rows.from().name())).number();
        for (Column column : layout.table().columns().values()) {
            Value stored = layout.valueOf(column);
            Expr value = stored == null ? null : valueOf(stored, match);
            Datum datum = value == null ? null : terms.of(value, column.type());
            // A written table may have a column that the model does not know, or give a column another type.
            row.put(
                    column.name(),
                    datum != null && datum.bytes() != null
                            ? datum
                            : inventor.usual(
                                    Words.of(rows.from().name()).last(), column.name(), column.type(), number));
        }
        return row;
    }

    private @Nullable Expr valueOf(Value stored, Match match) {
        if (!(stored instanceof Value.OfPath of)) {
            return stored instanceof Value.Count
                    ? Literals.whole(1)
                    : Literals.string(Value.Constant.CQL.replace("'", ""));
        }
        Datum source = stored instanceof Value.Element
                ? match.elements.get(rows.canonical(stored))
                : attribute(match, of.path());
        if (source == null) {
            return null;
        } else if (stored instanceof Value.TimeBucket bucket) {
            Instant time = source.instant();
            return time == null
                    ? null
                    : Timeline.period(time, Width.valueOf(bucket.period().name()), bucket.type(), false);
        } else if (stored instanceof Value.Shard shard) {
            byte[] bytes = source.bytes();
            return bytes == null ? null : Literals.whole(Buckets.shard(bytes, shard.count()));
        }
        return source.expr();
    }

    /** Adds up the counters of the rows that share a key. */
    private List<Map<String, Datum>> summed(List<Map<String, Datum>> parts) {
        Map<List<String>, Map<String, Datum>> totals = new LinkedHashMap<>();
        for (Map<String, Datum> part : parts) {
            List<String> key = layout.table().primaryKey().stream()
                    .map(column -> String.valueOf(part.get(column.name())))
                    .toList();
            totals.merge(key, part, (total, more) -> {
                more.forEach((name, value) -> {
                    if (value.type() == NativeType.COUNTER) {
                        total.merge(name, value, (a, b) -> terms.of(Literals.whole(a.whole() + b.whole()), a.type()));
                    }
                });
                return total;
            });
        }
        return List.copyOf(totals.values());
    }
}
