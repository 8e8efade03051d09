package cqm.scope;

import cqm.finding.Finding;
import cqm.model.Model;
import cqm.schema.Catalog;
import cqm.schema.Change;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.semantics.Verdicts;
import cqm.semantics.ddl.Transition;
import cqm.settings.Settings;
import cqm.syntax.Ddl;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A script's statements, run in order. A statement whose view of the schema has not changed is not judged again. */
public final class Replay {
    /** How statements are judged, and what they start from. */
    record Setting(Settings settings, String keyspace, Outside outside, Supplier<Model> model, Guard guard) {}

    private final List<Segment> segments;
    private final Setting setting;
    private final History history;
    private final Memos<Transition> transitions;
    private final String[] keyspaces;
    private final Map<String, Integer> firstTables = new HashMap<>();

    Replay(List<Segment> segments, Setting setting, @Nullable Replay previous) {
        this.segments = segments;
        this.setting = setting;
        this.history = new History(segments.size() / 3);
        this.transitions = new Memos<>(segments);
        this.keyspaces = new String[segments.size() + 1];
        Memos<Transition> old = previous == null ? new Memos<>(List.of()) : previous.transitions;
        keyspaces[0] = setting.keyspace;
        for (int position = 0; position < segments.size(); position++) {
            Segment segment = segments.get(position);
            if (position > 0
                    && !segment.file().equals(segments.get(position - 1).file())) {
                keyspaces[position] = setting.keyspace;
            }
            keyspaces[position + 1] = keyspaces[position];
            if (segment.statement() instanceof Ddl || segment.statement() instanceof Statement.Use) {
                for (Change change : transitions
                        .refresh(position, at(position), old, inquiry -> judge(segment, inquiry))
                        .changes()) {
                    apply(change, position);
                }
            }
        }
    }

    private Inquiry.Memo<Transition> judge(Segment segment, Inquiry inquiry) {
        return inquiry.run(
                () -> setting.guard.attempt(
                        segment,
                        () -> Verdicts.onSchema(segment, inquiry.catalog(), setting.settings),
                        Transition.NONE),
                transition -> transition.findings().stream().anyMatch(Finding::isError));
    }

    private void apply(Change change, int position) {
        if (change instanceof Change.Put put) {
            SchemaObject object = put.object();
            Origin origin = object.origin();
            History.Entry before = origin != null && origin.segment().equals(segments.get(position))
                    ? null
                    : history.exactly(object.getClass(), object.name(), position);
            boolean borrowed = before == null
                    ? origin == null || !origin.segment().equals(segments.get(position))
                    : before.past() == Catalog.Past.ALTERED;
            history.put(object, borrowed ? Catalog.Past.ALTERED : Catalog.Past.CREATED, position);
            if (object instanceof Table && !borrowed) {
                firstTables.putIfAbsent(object.name().keyspace(), position);
            }
        } else if (change instanceof Change.Remove remove) {
            history.remove(remove.kind(), remove.name(), position);
        } else if (change instanceof Change.Use use) {
            keyspaces[position + 1] = use.keyspace();
        }
    }

    /** The place just before a statement. */
    public Scope at(int position) {
        return new Scope(
                this, position, position < size() ? segments.get(position).statement() : null);
    }

    public List<Segment> segments() {
        return segments;
    }

    int size() {
        return segments.size();
    }

    Segment segment(int position) {
        return segments.get(position);
    }

    History history() {
        return history;
    }

    Outside outside() {
        return setting.outside;
    }

    Model model() {
        return setting.model.get();
    }

    String keyspace(int position) {
        return keyspaces[position];
    }

    Transition transition(int position) {
        Inquiry.Memo<Transition> memo = position < size() ? transitions.get(position) : null;
        return memo == null ? Transition.NONE : memo.value();
    }

    /** A script that names no keyspace may run in the one where it has made tables. */
    boolean createsTablesOf(String keyspace, int position) {
        return keyspace.isEmpty()
                ? firstTables.values().stream().anyMatch(first -> first < position)
                : firstTables.getOrDefault(keyspace, position) < position;
    }
}
