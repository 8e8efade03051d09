package cqm.model;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.model.concept.Concepts;
import cqm.model.concept.TrackedTypes;
import cqm.model.concept.Undecided;
import cqm.model.table.Layout;
import cqm.model.write.BoundWrite;
import cqm.model.write.Expansion;
import cqm.model.write.Step;
import cqm.syntax.Declaration;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A write of the model. It stays the same object until it or one of its types is edited. */
public final class Write {
    private final Segment segment;
    private final Declaration.Write declaration;
    private final TrackedTypes types;
    private final String keyspace;
    private @Nullable BoundWrite bound;
    private @Nullable Finding fault;

    Write(Segment segment, Concepts concepts, String keyspace) {
        this.segment = segment;
        this.declaration = (Declaration.Write) segment.statement();
        this.types = new TrackedTypes(concepts);
        this.keyspace = keyspace;
        try {
            bound = segment.errors().isEmpty() ? BoundWrite.of(declaration, types) : null;
        } catch (Refused refused) {
            fault = refused.finding();
        } catch (Undecided reportedElsewhere) {
            fault = null;
        }
    }

    boolean follow(Concepts next) {
        return types.follow(next);
    }

    public String name() {
        return declaration.name().value();
    }

    public Origin origin() {
        return new Origin(segment, declaration.name().span());
    }

    /** The write with its names resolved. Null if it, or one of its types, has an error. */
    public @Nullable BoundWrite bound() {
        return bound;
    }

    /** The first error in the write itself. An error in one of its types is reported on that type instead. */
    public @Nullable Finding fault() {
        return fault;
    }

    /** The statements that it needs on these tables, in the order that they run. Empty if it has an error. */
    public List<Step> steps(List<Layout> tables) {
        return bound == null ? List.of() : Expansion.of(bound, tables, keyspace);
    }
}
