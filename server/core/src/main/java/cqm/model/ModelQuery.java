package cqm.model;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.model.concept.ConceptualModel;
import cqm.model.concept.EntityType;
import cqm.model.concept.RecordingTypeLookup;
import cqm.model.concept.UndecidedException;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.QueryBinder;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableDerivation;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteExpander;
import cqm.schema.ObjectName;
import cqm.settings.Target;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.QueryBody;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A query of a model, with its names resolved and its table derived. It stays the same object until it or one of its
 * types is edited.
 */
public final class ModelQuery {
    private final Segment segment;
    private final Declaration.Query declaration;
    private final RecordingTypeLookup types;
    private final List<EntityType> boundTypes;
    private final ObjectName tableName;
    private @Nullable BoundQuery bound;
    private @Nullable TableLayout derived;
    private @Nullable Finding fault;
    private @Nullable List<String> families;
    private @Nullable String partitioning;

    ModelQuery(Segment segment, ConceptualModel concepts, String keyspace, Target target) {
        this.segment = segment;
        this.declaration = (Declaration.Query) segment.statement();
        this.types = new RecordingTypeLookup(concepts);
        this.tableName = new ObjectName(keyspace, tableNameOf(declaration));
        QueryBody body = declaration.body();
        if (body != null && segment.errors().isEmpty()) {
            try {
                BoundQuery query = QueryBinder.bind(body, segment.text(), types);

                derived = TableDerivation.of(query, tableName, segment.notes().documentation(), target, origin());
                bound = query;
            } catch (RefusedException refused) {
                fault = refused.finding();
            } catch (UndecidedException reportedElsewhere) {
                fault = null;
            }
        }
        this.boundTypes = types.seen();
    }

    public static String tableNameOf(Declaration.Query declaration) {
        return (declaration.using() == null ? declaration.name() : declaration.using()).value();
    }

    boolean follow(ConceptualModel next) {
        return types.follow(next);
    }

    public String name() {
        return declaration.name().value();
    }

    public Declaration.Query declaration() {
        return declaration;
    }

    public Origin origin() {
        return new Origin(segment, declaration.name().span());
    }

    public Annotations notes() {
        return segment.notes();
    }

    /** The name of the table that it reads: the query's own name, or the one after {@code using}. */
    public ObjectName tableName() {
        return tableName;
    }

    /** True if its table has its own name, and false if it says {@code using} another. */
    public boolean ownsTable() {
        return tableName.name().equals(name());
    }

    /** The query with its names resolved. Null if it, or one of its types, has an error. */
    public @Nullable BoundQuery bound() {
        return bound;
    }

    /** The table that would serve it best, even if it uses another. Null if it, or one of its types, has an error. */
    public @Nullable TableLayout derived() {
        return derived;
    }

    /** The first error in the query itself. An error in one of its types is reported on that type instead. */
    public @Nullable Finding fault() {
        return fault;
    }

    /** The {@linkplain EntityType#family families} of the types whose changes can reach its derived table. */
    List<String> families() {
        if (families == null) {
            families = derived == null ? List.of() : List.copyOf(WriteExpander.familiesIn(derived));
        }
        return families;
    }

    /**
     * A key that says which type it reads and which attributes it partitions by. Queries with different keys can seldom
     * share a table.
     */
    String partitioning() {
        if (partitioning == null) {
            partitioning = derived == null
                    ? ""
                    : derived.valuesOf(derived.table().partitionKey()).stream()
                            .map(value -> value instanceof ColumnValue.OfPath of
                                    ? of.path().last().owner() + "."
                                            + of.path().last().name()
                                    : "")
                            .sorted()
                            .collect(Collectors.joining(
                                    " ", derived.rows().key().get(0).last().owner() + ": ", ""));
        }
        return partitioning;
    }

    /** The {@code SELECT} that answers it from the given table; null if the query has an error. */
    public @Nullable QuerySelect read(TableLayout table) {
        return bound == null ? null : new QuerySelect(bound, table);
    }

    /** The types that were read to resolve it. */
    public List<EntityType> types() {
        return boundTypes;
    }
}
