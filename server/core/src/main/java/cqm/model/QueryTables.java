package cqm.model;

import cqm.model.concept.EntityType;
import cqm.model.query.BoundQuery;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Groups the queries of one version of a model by the table that they belong to. */
final class QueryTables {
    private final DeclarationIndex<ModelQuery> queries;
    private final Map<String, List<Segment>> byTable;
    private @Nullable Set<String> ownNames;
    private final Map<String, QueryTable> built;
    private final Map<String, List<QueryTable>> byFamily = new HashMap<>();
    private final Map<String, List<QueryTable>> byPartitioning;
    private final Map<String, List<QueryTable>> bySource = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>(0);
    private boolean isIndexed;
    private final List<ModelQuery> faulty = new ArrayList<>();

    /** The groups of the previous version. Unchanged groups are reused, so {@code ==} tells whether one changed. */
    private final Map<String, QueryTable> earlier;

    QueryTables(int expected, DeclarationIndex<ModelQuery> queries, @Nullable QueryTables earlier) {
        this.byTable = new LinkedHashMap<>(2 * expected);
        this.built = new HashMap<>(2 * expected);
        this.byPartitioning = new HashMap<>(2 * expected);
        this.earlier = earlier == null ? Map.of() : earlier.built;
        this.queries = queries;
    }

    void add(Declaration.Query query, Segment segment) {
        String table = ModelQuery.tableNameOf(query);
        List<Segment> segments = byTable.computeIfAbsent(table, name -> new ArrayList<>(1));
        boolean isOwn = table.equals(query.name().value());
        segments.add(isOwn ? 0 : segments.size(), segment);
    }

    /**
     * The names of the queries that derive a table of their own. Threads share the empty model, so the field holds the
     * unmodifiable wrapper, whose final field publishes the set safely.
     */
    Set<String> ownNames() {
        Set<String> names = ownNames;
        if (names == null) {
            Set<String> found = queries.all().stream()
                    .filter(ModelQuery::ownsTable)
                    .map(ModelQuery::name)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            names = Collections.unmodifiableSet(found);
            ownNames = names;
        }
        return names;
    }

    @Nullable
    QueryTable named(String table) {
        List<Segment> segments = byTable.get(table);
        return segments == null
                ? null
                : built.computeIfAbsent(table, name -> {
                    List<ModelQuery> own = new ArrayList<>(segments.size());
                    segments.forEach(segment -> own.add(queries.of(segment)));
                    QueryTable kept = earlier.get(name);
                    return kept != null && kept.queries().equals(own)
                            ? kept
                            : new QueryTable(own.get(0).tableName(), own);
                });
    }

    List<QueryTable> all() {
        return byTable.keySet().stream().map(this::named).toList();
    }

    List<QueryTable> with(EntityType type) {
        index();
        return byFamily.getOrDefault(type.family(), List.of());
    }

    List<QueryTable> withAny(Stream<EntityType> types) {
        if (positions.isEmpty()) {
            byTable.keySet().forEach(table -> positions.put(table, positions.size()));
        }
        return types.flatMap(type -> with(type).stream())
                .distinct()
                .sorted(Comparator.comparing(home -> positions.get(home.name().name())))
                .toList();
    }

    List<QueryTable> of(EntityType type) {
        index();
        return bySource.getOrDefault(type.family(), List.of());
    }

    List<QueryTable> partitionedLike(ModelQuery query) {
        index();
        return byPartitioning.getOrDefault(query.partitioning(), List.of());
    }

    boolean areAllKnown() {
        index();
        return faulty.isEmpty() && !byTable.isEmpty();
    }

    /** True if a query with an error may read the type. Such a query may have no tree, so its text is searched. */
    boolean hasFaultOn(EntityType type) {
        index();
        for (ModelQuery query : faulty) {
            String text = query.origin().segment().text();
            if (text.contains(type.name()) || type.ancestors().stream().anyMatch(text::contains)) {
                return true;
            }
        }
        return false;
    }

    private void index() {
        if (isIndexed) {
            return;
        }
        isIndexed = true;
        for (QueryTable home : all()) {
            file(byPartitioning, home.queries().get(0).partitioning(), home);
            for (ModelQuery query : home.queries()) {
                BoundQuery bound = query.bound();
                if (bound == null) {
                    faulty.add(query);
                } else {
                    query.families().forEach(family -> file(byFamily, family, home));
                    bound.rows().sources().forEach(source -> file(bySource, source.family(), home));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each table has exactly one of these objects.
    private static void file(Map<String, List<QueryTable>> index, String key, QueryTable home) {
        List<QueryTable> found = index.computeIfAbsent(key, same -> new ArrayList<>(2));
        if (found.isEmpty() || found.get(found.size() - 1) != home) {
            found.add(home);
        }
    }
}
