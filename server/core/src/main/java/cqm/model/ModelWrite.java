package cqm.model;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.model.concept.ConceptualModel;
import cqm.model.concept.RecordingTypeLookup;
import cqm.model.concept.UndecidedException;
import cqm.model.table.TableLayout;
import cqm.model.write.BoundWrite;
import cqm.model.write.WriteExpander;
import cqm.model.write.WriteStep;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model's {@code write} declaration, such as an insert of an entity, with its names resolved. It stays the same
 * object until it or one of its types is edited.
 */
public final class ModelWrite {
    private final Segment segment;
    private final Declaration.Write declaration;
    private final RecordingTypeLookup types;
    private final String keyspace;
    private @Nullable BoundWrite bound;
    private @Nullable Finding fault;

    ModelWrite(Segment segment, ConceptualModel concepts, String keyspace) {
        this.segment = segment;
        this.declaration = (Declaration.Write) segment.statement();
        this.types = new RecordingTypeLookup(concepts);
        this.keyspace = keyspace;
        try {
            bound = segment.errors().isEmpty() ? BoundWrite.of(declaration, types) : null;
        } catch (RefusedException refused) {
            fault = refused.finding();
        } catch (UndecidedException reportedElsewhere) {
            fault = null;
        }
    }

    boolean follow(ConceptualModel next) {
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
    public List<WriteStep> steps(List<TableLayout> tables) {
        return bound == null ? List.of() : WriteExpander.of(bound, tables, keyspace);
    }
}
