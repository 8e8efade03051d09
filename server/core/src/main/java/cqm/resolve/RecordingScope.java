package cqm.resolve;

import cqm.cache.Memo;
import cqm.cache.NameFilter;
import cqm.cache.ReadLog;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.semantics.ddl.common.DdlResult;
import cqm.syntax.tree.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The view of the schema that one check gets. It records what the check looks up, so that its result can be cached. */
public final class RecordingScope {
    private record Lookup(Class<?> kind, ObjectName name) {}

    private final Scope scope;
    private final ReadLog<Scope> reads;
    /** If equally near files define a name differently, this is the index of the definition to use. */
    private int choice;

    private int choices = 1;
    private @Nullable View here;

    public RecordingScope(Scope scope) {
        this.scope = scope;
        this.reads = new ReadLog<>(scope);
    }

    /**
     * Runs a check. If it fails and equally near files define a name differently, it is run against each definition in
     * turn, and one success is enough.
     */
    public <T> Memo<Scope, T> run(Supplier<T> check, Predicate<T> failed) {
        T first = check.get();
        T result = first;
        while (failed.test(result) && ++choice < choices) {
            result = check.get();
        }
        if (failed.test(result)) {
            choice = 0;
            result = first;
        }
        return reads.memoOf(result);
    }

    /** Asks a question whose answer any edit may change, so it is asked again after each one. */
    public <T extends @Nullable Object> T ask(Function<Scope, T> question) {
        return reads.ask(NameFilter.ANYTHING, question);
    }

    /** Asks a question that is asked again only after a change to the table of this name, or to a copy of it. */
    public <T> T askAbout(String table, Function<Scope, T> question) {
        return reads.ask(NameFilter.of(table), question);
    }

    /** What the statement here, which is DDL or {@code USE}, does to the schema. */
    public DdlResult transition(Statement statement) {
        return reads.ask(NameFilter.of(statement, DdlResult.NONE), Scope::transition);
    }

    public Catalog catalog() {
        if (here == null) {
            here = new View(UnaryOperator.identity());
        }
        return here;
    }

    public Catalog finalCatalog() {
        return new View(Scope::end);
    }

    /** The schema at one place. Checks look up the same few names many times, so it remembers its answers. */
    private final class View implements Catalog {
        private final UnaryOperator<Scope> place;
        private @Nullable String keyspace;
        private final Map<Lookup, List<SchemaObject>> objects = new HashMap<>(2);

        View(UnaryOperator<Scope> place) {
            this.place = place;
        }

        private <T> T askThere(long about, Function<Scope, T> question) {
            UnaryOperator<Scope> move = place;
            return reads.ask(about, start -> question.apply(move.apply(start)));
        }

        @Override
        public String keyspace() {
            if (keyspace == null) {
                keyspace = askThere(NameFilter.KEYSPACE, Scope::keyspace);
            }
            return keyspace;
        }

        @Override
        public <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
            List<SchemaObject> found = objects.computeIfAbsent(new Lookup(kind, name), same -> candidates(kind, name));
            choices = Math.max(choices, found.size());
            return found.isEmpty() ? null : kind.cast(found.get(Math.min(choice, found.size() - 1)));
        }

        private List<SchemaObject> candidates(Class<?> kind, ObjectName name) {
            return askThere(scope.bearingOn(kind, name), there -> there.candidates(kind, name));
        }

        @Override
        public <T extends SchemaObject> List<T> all(Class<T> kind) {
            return askThere(NameFilter.ANYTHING, there -> there.all(kind)).stream()
                    .map(kind::cast)
                    .toList();
        }

        @Override
        public List<String> namesNear(Class<? extends SchemaObject> kind, ObjectName mistyped) {
            return askThere(NameFilter.ANYTHING, there -> there.namesNear(kind, mistyped));
        }

        @Override
        public Past past(Class<? extends SchemaObject> kind, ObjectName name) {
            return askThere(NameFilter.of(name.name()), there -> there.past(kind, name));
        }

        @Override
        public boolean isInView(String keyspaceName) {
            return askThere(NameFilter.ANYTHING, there -> there.isInView(keyspaceName));
        }
    }
}
