package cqm.model;

import cqm.model.concept.ConceptualModel;
import cqm.model.concept.EntityType;
import cqm.model.concept.PathResolver;
import cqm.model.table.TableLayout;
import cqm.model.write.BoundWrite;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A data model: the entities, queries, writes and workflows in the {@code .cqm} files of one folder. It works things
 * out lazily, so only one thread may use it.
 */
public final class Model {
    public static final Model EMPTY = new Model(List.of(), "", Target.CASSANDRA_5_0, ConceptualModel.NONE, null);

    private final List<Segment> declarations;
    private final String keyspace;
    private final Target target;
    private final ConceptualModel concepts;
    private final DeclarationIndex<ModelQuery> queries;
    private final DeclarationIndex<ModelWrite> writes;
    private final DeclarationIndex<Segment> workflows = new DeclarationIndex<>(0, segment -> segment);
    private final QueryTables homes;

    private Model(
            List<Segment> declarations,
            String keyspace,
            Target target,
            ConceptualModel concepts,
            @Nullable Model earlier) {
        this.declarations = declarations;
        this.keyspace = keyspace;
        this.target = target;
        this.concepts = concepts;
        this.queries = new DeclarationIndex<>(
                declarations.size(), segment -> new ModelQuery(segment, concepts, keyspace, target));
        this.writes = new DeclarationIndex<>(0, segment -> new ModelWrite(segment, concepts, keyspace));
        this.homes = new QueryTables(declarations.size(), queries, earlier == null ? null : earlier.homes);
        for (Segment segment : declarations) {
            String name = ((Declaration) segment.statement()).name().value();
            if (segment.statement() instanceof Declaration.Query declaration) {
                if (queries.add(
                        name, segment, earlier == null ? null : earlier.queries, query -> query.follow(concepts))) {
                    homes.add(declaration, segment);
                }
            } else if (segment.statement() instanceof Declaration.Write) {
                writes.add(name, segment, earlier == null ? null : earlier.writes, write -> write.follow(concepts));
            } else if (segment.statement() instanceof Declaration.Workflow) {
                workflows.add(name, segment, null, workflow -> true);
            }
        }
    }

    /**
     * The model after an edit. Types, queries and writes that the edit did not touch stay the same objects.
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
                newDeclarations, newKeyspace, newTarget, concepts.next(types, newKeyspace), sameSetting ? this : null);
    }

    /** The segments of all its declarations, in file order. */
    public List<Segment> declarations() {
        return declarations;
    }

    /** The model's keyspace; empty if it does not name one. */
    public String keyspace() {
        return keyspace;
    }

    /** Its entities and relationships. */
    public ConceptualModel concepts() {
        return concepts;
    }

    public @Nullable EntityType type(String name) {
        return concepts.type(name);
    }

    /** The type that the segment declares. Null for any other statement, and for a duplicate of an earlier type. */
    public @Nullable EntityType type(Segment declaration) {
        return concepts.declaredBy(declaration);
    }

    /**
     * A resolver for the paths of a query, given the names after its {@code FROM} and each {@code JOIN}. The query may
     * be half typed.
     */
    public PathResolver scope(List<String> sources) {
        return new PathResolver(concepts, sources);
    }

    public Set<String> queryNames() {
        return queries.names();
    }

    public List<ModelQuery> queries() {
        return queries.all();
    }

    public @Nullable ModelQuery query(String name) {
        return queries.named(name);
    }

    /** The query that the segment declares. Null for any other statement, and for a duplicate of an earlier query. */
    public @Nullable ModelQuery query(Segment segment) {
        return queries.declaredBy(segment);
    }

    public Set<String> writeNames() {
        return writes.names();
    }

    public List<ModelWrite> writes() {
        return writes.all();
    }

    public @Nullable ModelWrite write(String name) {
        return writes.named(name);
    }

    /** The write that the segment declares. Null for any other statement, and for a duplicate of an earlier write. */
    public @Nullable ModelWrite write(Segment segment) {
        return writes.declaredBy(segment);
    }

    /** The segments that declare the workflows. */
    public List<Segment> workflows() {
        return workflows.all();
    }

    /** True if an earlier declaration of the same kind has this one's name. */
    public boolean isDuplicate(Segment declaration) {
        return type(declaration) == null
                && query(declaration) == null
                && write(declaration) == null
                && workflows.declaredBy(declaration) == null;
    }

    /** The table of this name with its queries; null if no query uses such a table. */
    public @Nullable QueryTable home(String table) {
        return homes.named(table);
    }

    /** The model's table that the statement alters, or builds an index or a view on; null if there is none. */
    public @Nullable QueryTable homeUnder(Statement statement) {
        QualifiedName table = statement instanceof Ddl ddl ? ddl.base() : null;
        return table == null ? null : home(table.name().value());
    }

    /** The layout of the table that the query reads, written or derived. Null if an error keeps it from being known. */
    public @Nullable TableLayout layout(ModelQuery query, Catalog catalog) {
        QueryTable home = home(query.tableName().name());
        return home == null ? null : home.layout(catalog);
    }

    /** Every table that a query reads. */
    public List<QueryTable> homes() {
        return homes.all();
    }

    /**
     * The tables that a change to an instance of the type can reach. Their queries read the type, a supertype or a
     * subtype, or something that is deleted with it.
     */
    public List<QueryTable> homesWith(EntityType type) {
        return homes.with(type);
    }

    /** The tables whose queries name the type, a supertype or a subtype after {@code FROM} or {@code JOIN}. */
    public List<QueryTable> homesOf(EntityType type) {
        return homes.of(type);
    }

    /** The tables that the write may change, in the order of {@link #homes}. */
    public List<QueryTable> homesChangedBy(ModelWrite write) {
        BoundWrite bound = write.bound();
        return bound == null
                ? List.of()
                : homes.withAny(bound.changes().stream().map(BoundWrite.Change::type));
    }

    /** The tables that are partitioned as this query needs, and so might serve it. Its own may be among them. */
    public List<QueryTable> homesPartitionedLike(ModelQuery query) {
        return homes.partitionedLike(query);
    }

    /**
     * True if the model has queries and none has an error. Only then can a rule say that something is stored nowhere.
     */
    public boolean hasAllTables() {
        return homes.areAllKnown();
    }

    /** True if a query that has an error, and so no table yet, may read the type. */
    public boolean hasFaultyQueryOn(EntityType type) {
        return homes.hasFaultOn(type);
    }

    /** The names of the tables that queries derive. */
    public Set<String> derivedTableNames() {
        return homes.ownNames();
    }

    /**
     * The table that the query of this name derives, whether or not it is also written; null if there is no such query.
     * For a query with an error the table is marked partial and has no columns, so that statements on it get no errors.
     */
    public @Nullable Table derivedTable(String name) {
        ModelQuery query = query(name);
        if (query == null || !query.ownsTable()) {
            return null;
        }
        TableLayout derived = query.derived();
        return derived != null
                ? derived.table()
                : Table.of(query.tableName(), List.of(), Map.of(), Annotations.NONE, query.origin())
                        .lent(true);
    }
}
