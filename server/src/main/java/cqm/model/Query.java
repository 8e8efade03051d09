package cqm.model;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.model.concept.Concepts;
import cqm.model.concept.EntityType;
import cqm.model.concept.TrackedTypes;
import cqm.model.concept.Undecided;
import cqm.model.query.BoundQuery;
import cqm.model.query.QueryBinder;
import cqm.model.query.Value;
import cqm.model.table.Derivation;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.write.Expansion;
import cqm.schema.ObjectName;
import cqm.settings.Target;
import cqm.syntax.Declaration;
import cqm.syntax.Notes;
import cqm.syntax.Origin;
import cqm.syntax.QueryBody;
import cqm.syntax.Segment;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A query of the model, bound and with its table derived. It stays the same object until it or one of its types is edited. */
public final class Query {
    private final Segment segment;
    private final Declaration.Query declaration;
    private final TrackedTypes types;
    private final List<EntityType> boundTypes;
    private final ObjectName tableName;
    private @Nullable BoundQuery bound;
    private @Nullable Layout derived;
    private @Nullable Finding fault;
    private @Nullable List<String> families;
    private @Nullable String partitioning;

    Query(Segment segment, Concepts concepts, String keyspace, Target target) {
        this.segment = segment;
        this.declaration = (Declaration.Query) segment.statement();
        this.types = new TrackedTypes(concepts);
        this.tableName = new ObjectName(keyspace, tableNameOf(declaration));
        QueryBody body = declaration.body();
        if (body != null && segment.errors().isEmpty()) {
            try {
                BoundQuery query = QueryBinder.bind(body, segment.text(), types);

                derived = Derivation.of(query, tableName, segment.notes().documentation(), target, origin());
                bound = query;
            } catch (Refused refused) {
                fault = refused.finding();
            } catch (Undecided reportedElsewhere) {
                fault = null;
            }
        }
        this.boundTypes = types.seen();
    }

    public static String tableNameOf(Declaration.Query declaration) {
        return (declaration.using() == null ? declaration.name() : declaration.using()).value();
    }

    boolean follow(Concepts next) {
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

    public Notes notes() {
        return segment.notes();
    }

    /** The table that it belongs to: that of its own name, or the one after {@code using}. */
    public ObjectName tableName() {
        return tableName;
    }

    /** False if it uses a table of another name. */
    public boolean ownsTable() {
        return tableName.name().equals(name());
    }

    /** Null where it, or one of its types, has a fault. */
    public @Nullable BoundQuery bound() {
        return bound;
    }

    /** The table that would serve it best, whichever it belongs to; null where {@link #bound} is. */
    public @Nullable Layout derived() {
        return derived;
    }

    /** Its first error, if the fault is its own. */
    public @Nullable Finding fault() {
        return fault;
    }

    /** The families of the types whose changes can reach its derived table. */
    List<String> families() {
        if (families == null) {
            families = derived == null ? List.of() : List.copyOf(Expansion.familiesIn(derived));
        }
        return families;
    }

    /** What it reads and partitions by; queries that differ in this seldom share a table. */
    String partitioning() {
        if (partitioning == null) {
            partitioning = derived == null
                    ? ""
                    : derived.valuesOf(derived.table().partitionKey()).stream()
                            .map(value -> value instanceof Value.OfPath of
                                    ? of.path().last().owner() + "."
                                            + of.path().last().name()
                                    : "")
                            .sorted()
                            .collect(Collectors.joining(
                                    " ", derived.rows().key().get(0).last().owner() + ": ", ""));
        }
        return partitioning;
    }

    /** The {@code SELECT} that answers it from a table; null where it has a fault. */
    public @Nullable Read read(Layout table) {
        return bound == null ? null : new Read(bound, table);
    }

    /** The types that it was worked out from. */
    public List<EntityType> types() {
        return boundTypes;
    }
}
