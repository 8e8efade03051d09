package cqm.model;

import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.Segment;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The declarations of the {@code .cqm} files of one folder. It is used by one thread, and may work things out lazily. */
public final class Model {
    public static final Model EMPTY = new Model(List.of(), "", Target.CASSANDRA_5_0);

    private final List<Segment> declarations;
    private final String keyspace;
    private final Target target;

    private Model(List<Segment> declarations, String keyspace, Target target) {
        this.declarations = declarations;
        this.keyspace = keyspace;
        this.target = target;
    }

    /**
     * The model after an edit. What the edit did not touch may be carried over from this one.
     *
     * @param newDeclarations the segments whose statement is a {@link Declaration}, in file order
     */
    public Model next(List<Segment> newDeclarations, String newKeyspace, Target newTarget) {
        boolean same = declarations.equals(newDeclarations) && keyspace.equals(newKeyspace) && target == newTarget;
        return same ? this : new Model(newDeclarations, newKeyspace, newTarget);
    }

    /** The names of the tables that queries derive. */
    public Set<String> derivedTableNames() {
        return Set.of();
    }

    /** The table that the query of this name derives, whether or not it is written; null if there is none. */
    public @Nullable Table derivedTable(String name) {
        return null;
    }
}
