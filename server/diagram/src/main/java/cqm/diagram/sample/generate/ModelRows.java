package cqm.diagram.sample.generate;

import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.RowCondition;
import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.diagram.sample.store.TermEvaluator;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.semantics.token.Buckets;
import cqm.sizing.naming.NameWords;
import cqm.syntax.tree.Expr;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes up the rows of a table that belongs to a model's query, by running that query on a {@link SampleInstances}. */
public final class ModelRows {
    /** A join of many types stops growing at this many matches. */
    private static final int MOST_MATCHES = 200;

    /** One instance for each type after {@code FROM} and {@code JOIN}, and one value for each searched collection. */
    private record Match(Map<String, SampleInstances.Instance> roots, Map<ColumnValue, Datum> elements) {}

    private final TableLayout layout;
    private final RowSource rows;
    private final TermEvaluator terms;
    private final ValueGenerator inventor;
    private final SampleInstances world;

    private ModelRows(TableLayout layout, Model model, TermEvaluator terms) {
        this.layout = layout;
        this.rows = layout.rows();
        this.terms = terms;
        this.inventor = new ValueGenerator(terms, Timeline.USUAL);
        this.world = new SampleInstances(model, inventor);
    }

    /** One row for each match. Two may share a primary key if the table's key is not unique. */
    public static List<Map<String, Datum>> of(TableLayout layout, Model model, TermEvaluator terms) {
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
        List<MemberPath> key = rows.key();
        matches = matches.stream()
                .filter(match -> keys.add(key.stream()
                        .map(path -> String.valueOf(attribute(match, path)))
                        .toList()))
                .filter(match -> rows.filters().stream().allMatch(filter -> passes(match, filter)))
                .toList();
        for (ColumnValue.Element element : rows.elements()) {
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

    private boolean passes(Match match, RowSource.Filter filter) {
        Datum value = attribute(match, filter.path());
        return value != null && RowCondition.holdsFor(value, filter.operator(), filter.value(), terms);
    }

    private List<Datum> elements(Match match, ColumnValue.Element element) {
        Datum collection = attribute(match, element.path());
        return element.isMapKey() ? terms.keys(collection) : terms.elements(collection);
    }

    private SampleInstances.@Nullable Instance instance(Match match, MemberPath path) {
        SampleInstances.Instance root = match.roots.get(path.root());
        return root == null ? null : world.follow(root, path.steps());
    }

    private @Nullable Integer numberAt(Match match, MemberPath path) {
        SampleInstances.Instance instance = instance(match, path);
        return instance == null ? null : instance.number();
    }

    private @Nullable Datum attribute(Match match, MemberPath path) {
        SampleInstances.Instance owner = instance(match, path.owner());
        return owner == null ? null : world.value(owner, path.last());
    }

    private Map<String, Datum> row(Match match) {
        Map<String, Datum> row = new HashMap<>();
        int number = Objects.requireNonNull(match.roots.get(rows.from().name())).number();
        for (Column column : layout.table().columns().values()) {
            ColumnValue stored = layout.valueOf(column);
            Expr value = stored == null ? null : valueOf(stored, match);
            Datum datum = value == null ? null : terms.of(value, column.type());
            // A written table may have a column that the model does not know, or give a column another type.
            row.put(
                    column.name(),
                    datum != null && datum.bytes() != null
                            ? datum
                            : inventor.usual(
                                    NameWords.of(rows.from().name()).last(), column.name(), column.type(), number));
        }
        return row;
    }

    private @Nullable Expr valueOf(ColumnValue stored, Match match) {
        if (!(stored instanceof ColumnValue.OfPath of)) {
            return stored instanceof ColumnValue.Count
                    ? SyntheticLiterals.whole(1)
                    : SyntheticLiterals.string(ColumnValue.Constant.CQL.replace("'", ""));
        }
        Datum source = stored instanceof ColumnValue.Element
                ? match.elements.get(rows.canonical(stored))
                : attribute(match, of.path());
        if (source == null) {
            return null;
        } else if (stored instanceof ColumnValue.TimeBucket bucket) {
            Instant time = source.instant();
            return time == null ? null : Timeline.period(time, bucket.period(), bucket.type(), false);
        } else if (stored instanceof ColumnValue.Shard shard) {
            byte[] bytes = source.bytes();
            return bytes == null ? null : SyntheticLiterals.whole(Buckets.shard(bytes, shard.count()));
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
                        total.merge(
                                name,
                                value,
                                (a, b) -> terms.of(SyntheticLiterals.whole(a.whole() + b.whole()), a.type()));
                    }
                });
                return total;
            });
        }
        return List.copyOf(totals.values());
    }
}
