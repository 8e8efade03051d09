package cqm.model;

import cqm.model.concept.Concepts;
import cqm.model.concept.EntityType;
import cqm.model.concept.Scope;
import cqm.model.table.Layout;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.Declaration;
import cqm.syntax.Notes;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The declarations of the {@code .cqm} files of one folder. It is used by one thread, and works queries out lazily. */
public final class Model {
    public static final Model EMPTY = new Model(List.of(), "", Target.CASSANDRA_5_0, Concepts.NONE, Map.of());

    private final List<Segment> declarations;
    private final String keyspace;
    private final Target target;
    private final Concepts concepts;
    private final Map<String, Segment> querySegments = new LinkedHashMap<>();
    private final Map<String, List<Segment>> borrowers = new LinkedHashMap<>();
    private final Map<Segment, Query> queries = new HashMap<>();
    private final Map<String, Table> outlines = new HashMap<>();
    private final Set<String> derivedTableNames = new LinkedHashSet<>();

    private Model(
            List<Segment> declarations,
            String keyspace,
            Target target,
            Concepts concepts,
            Map<Segment, Query> earlier) {
        this.declarations = declarations;
        this.keyspace = keyspace;
        this.target = target;
        this.concepts = concepts;
        for (Segment segment : declarations) {
            if (segment.statement() instanceof Declaration.Query declaration
                    && querySegments.putIfAbsent(declaration.name().value(), segment) == null) {
                String table = Query.tableNameOf(declaration);
                if (table.equals(declaration.name().value())) {
                    derivedTableNames.add(table);
                } else {
                    borrowers.computeIfAbsent(table, name -> new ArrayList<>()).add(segment);
                }
                Query query = earlier.get(segment);
                if (query != null && query.follow(concepts)) {
                    queries.put(segment, query);
                }
            }
        }
    }

    /**
     * The model after an edit. Types and queries that the edit did not touch stay the same objects.
     *
     * @param newDeclarations the segments whose statement is a {@link Declaration}, in file order
     */
    public Model next(List<Segment> newDeclarations, String newKeyspace, Target newTarget) {
        boolean sameSetting = keyspace.equals(newKeyspace) && target == newTarget;
        if (sameSetting && declarations.equals(newDeclarations)) {
            return this;
        }
        List<Segment> types = newDeclarations.stream()
                .filter(segment -> segment.statement() instanceof Declaration.Type)
                .toList();
        return new Model(
                newDeclarations,
                newKeyspace,
                newTarget,
                concepts.next(types, newKeyspace),
                sameSetting ? queries : Map.of());
    }

    /** In file order. */
    public List<Segment> declarations() {
        return declarations;
    }

    /** Empty if the model does not name one. */
    public String keyspace() {
        return keyspace;
    }

    /** Its entities and relationships. */
    public Concepts concepts() {
        return concepts;
    }

    public @Nullable EntityType type(String name) {
        return concepts.type(name);
    }

    /** Null for a second type of one name. */
    public @Nullable EntityType type(Segment declaration) {
        return concepts.declaredBy(declaration);
    }

    /** Resolves the paths of a query, also a half-typed one, from the names after its {@code FROM} and each {@code JOIN}. */
    public Scope scope(List<String> sources) {
        return new Scope(concepts, sources);
    }

    public Set<String> queryNames() {
        return Collections.unmodifiableSet(querySegments.keySet());
    }

    public List<Query> queries() {
        return querySegments.values().stream().map(this::queryAt).toList();
    }

    public @Nullable Query query(String name) {
        Segment segment = querySegments.get(name);
        return segment == null ? null : queryAt(segment);
    }

    /** Null for any other statement, and for a second query of one name. */
    public @Nullable Query query(Segment segment) {
        return segment.statement() instanceof Declaration.Query declaration
                        && querySegments.get(declaration.name().value()) == segment
                ? queryAt(segment)
                : null;
    }

    private Query queryAt(Segment segment) {
        Query query = queries.get(segment);
        if (query == null) {
            query = new Query(segment, concepts, keyspace, target);
            queries.put(segment, query);
        }
        return query;
    }

    /** The queries that belong to the table of this name; null if none does. */
    public @Nullable Home home(String table) {
        List<Query> found = new ArrayList<>(1);
        if (derivedTableNames.contains(table)) {
            found.add(Objects.requireNonNull(query(table)));
        }
        borrowers.getOrDefault(table, List.of()).forEach(segment -> found.add(queryAt(segment)));
        return found.isEmpty() ? null : new Home(found.get(0).tableName(), found);
    }

    /** One for each table that a query belongs to. */
    public List<Home> homes() {
        return Stream.concat(derivedTableNames.stream(), borrowers.keySet().stream())
                .distinct()
                .map(this::home)
                .toList();
    }

    /** The names of the tables that queries derive. */
    public Set<String> derivedTableNames() {
        return Collections.unmodifiableSet(derivedTableNames);
    }

    /**
     * The table that the query of this name derives, whether or not it is written; null if there is none. That of a
     * faulty query is partial and has no columns, so that statements on it are not blamed.
     */
    public @Nullable Table derivedTable(String name) {
        Query query = derivedTableNames.contains(name) ? query(name) : null;
        if (query == null) {
            return null;
        }
        Layout derived = query.derived();
        return derived != null
                ? derived.table()
                : outlines.computeIfAbsent(
                        name,
                        key -> Table.of(query.tableName(), List.of(), Map.of(), Notes.NONE, query.origin())
                                .lent(true));
    }
}
