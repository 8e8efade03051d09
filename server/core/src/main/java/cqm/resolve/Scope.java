package cqm.resolve;

import cqm.cache.NameFilter;
import cqm.model.Model;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.semantics.ddl.common.DdlResult;
import cqm.semantics.ddl.common.SystemSchema;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that are visible at one place in a script: just before one of its statements, or at its end. */
public final class Scope {
    private final ScriptReplay replay;
    private final int position;
    private final @Nullable Statement statement;

    Scope(ScriptReplay replay, int position, @Nullable Statement statement) {
        this.replay = replay;
        this.position = position;
        this.statement = statement;
    }

    /** The end of the script, as this place's statement would see it. */
    public Scope end() {
        return new Scope(replay, replay.size(), statement);
    }

    public Model model() {
        return replay.model();
    }

    /** What the statement here does to the schema. */
    public DdlResult transition() {
        return replay.transition(position);
    }

    String keyspace() {
        return replay.keyspace(position);
    }

    /** The object of this name, or several if equally near files disagree. */
    List<SchemaObject> candidates(Class<?> kind, ObjectName name) {
        SchemaHistory.Entry own = replay.history().find(kind, name, position);
        if (own != null) {
            return own.found();
        }
        if (SystemSchema.isSystem(name.keyspace())) {
            return system(kind).filter(object -> object.name().equals(name)).toList();
        }
        Table derived = kind == Table.class && seesDerived() ? model().derivedTable(name.name()) : null;
        return derived != null && derived.name().mayBe(name)
                ? replay.outside().completed(derived)
                : replay.outside().find(kind, name, seesDerived());
    }

    /**
     * The {@link NameFilter} whose change can change the candidates. A derived table changes with the model, and for DDL
     * also with the statements further on.
     */
    long bearingOn(Class<?> kind, ObjectName name) {
        boolean mayBeDerived = kind == Table.class && seesDerived() && (replay.isModel() || statement instanceof Ddl);
        return mayBeDerived ? NameFilter.ANYTHING : NameFilter.of(name.name());
    }

    List<SchemaObject> all(Class<?> kind) {
        List<SchemaObject> all = new ArrayList<>();
        replay.history().current(position).stream()
                .filter(entry -> entry.kind() == kind)
                .forEach(entry -> all.addAll(entry.found()));
        Stream<? extends SchemaObject> derived = kind == Table.class && seesDerived()
                ? model().derivedTableNames().stream()
                        .map(model()::derivedTable)
                        .filter(table -> table != null
                                && replay.outside().orWritten(table).contains(table))
                : Stream.empty();
        Stream.concat(derived, replay.outside().all(kind, seesDerived()).stream())
                .filter(other -> replay.history().find(kind, other.name(), position) == null)
                .forEach(all::add);
        return all;
    }

    List<String> namesNear(Class<?> kind, ObjectName mistyped) {
        return Stream.of(replay.names(kind), replay.outside().names(kind, seesDerived()))
                .flatMap(index -> index.near(mistyped.name()).stream())
                .filter(name -> !candidates(kind, new ObjectName(mistyped.keyspace(), name))
                        .isEmpty())
                .toList();
    }

    public StatementFinder finder() {
        return replay.finder();
    }

    private static Stream<SchemaObject> system(Class<?> kind) {
        return SystemSchema.objects().stream().filter(kind::isInstance);
    }

    /**
     * True if the statement here may use a table that a model only derives. It may, unless its own script creates that
     * table. A model's declarations see only written tables.
     */
    private boolean seesDerived() {
        if (!(statement instanceof Ddl ddl)) {
            return statement != null && !(statement instanceof Declaration);
        }
        boolean dropsTable = ddl instanceof Ddl.Drop drop && drop.kind() == Ddl.Drop.Kind.TABLE && !replay.isModel();
        QualifiedName used = dropsTable ? ddl.subject() : ddl.base();
        return used != null && !replay.hasDefinitionOf(used.name().value());
    }

    Catalog.Past past(Class<?> kind, ObjectName name) {
        SchemaHistory.Entry entry = replay.history().exactly(kind, name, position);
        if (entry == null) {
            return Catalog.Past.NOTHING;
        }
        // Numbered files may be snapshots rather than steps, so the same object in two files is no conflict.
        boolean again = entry.past() == Catalog.Past.CREATED
                && position < replay.size()
                && !replay.segment(entry.position())
                        .file()
                        .equals(replay.segment(position).file())
                && statement instanceof Ddl.Creation creation
                && !creation.ifNotExists()
                && !(creation instanceof Ddl.CreateIndex)
                && creation.subject().name().value().equals(name.name());
        return again ? Catalog.Past.NOTHING : entry.past();
    }

    boolean isInView(String keyspace) {
        return SystemSchema.isSystem(keyspace)
                || replay.history().exactly(Keyspace.class, ObjectName.ofKeyspace(keyspace), position) != null
                || replay.createsTablesOf(keyspace, position)
                || (seesDerived() && !model().derivedTableNames().isEmpty() && keyspace.equals(keyspace()))
                || replay.outside().hasTablesOf(keyspace);
    }
}
