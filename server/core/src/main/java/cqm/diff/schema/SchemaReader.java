package cqm.diff.schema;

import cqm.finding.Finding;
import cqm.model.Model;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.meaning.MeaningRecords;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.settings.Settings;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.LikelyOrder;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the old or the new scripts of {@code cqm diff} in memory, to learn the schema that they create. */
public final class SchemaReader {
    private static final Pattern SOURCE = Pattern.compile("(?i)source\\b");

    /** Statements that run in order: those of a file, of a folder's migrations, or of a model. */
    public record Script(List<Segment> segments, String keyspace, Model model) {}

    /** The schema cannot be known, because of the text at {@code origin}. */
    public static final class Unknowable extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Origin origin;

        public Unknowable(Origin origin, String reason) {
            super(reason, null, false, false);
            this.origin = origin;
        }

        public Origin origin() {
            return origin;
        }
    }

    private final Script script;
    private final GeneratedCopies copies;
    private int position;
    private String keyspace;

    private SchemaReader(Script script, boolean hasModel) {
        // Without a model, what cqm generated is the only definition there is.
        this.copies = new GeneratedCopies(hasModel ? script.segments : List.of());
        this.script = script;
        this.keyspace = script.keyspace;
    }

    /**
     * Builds the schema from the scripts. They have no fixed order, so a script that needs an object waits until
     * another has created it.
     */
    public static WholeSchema read(List<Script> scripts, Settings settings) {
        scripts.forEach(script -> script.segments.forEach(SchemaReader::requireReadable));
        WholeSchema schema = new WholeSchema(settings);
        scripts.forEach(script -> script.segments.forEach(schema.opaqueStatements()::add));
        boolean hasModel =
                scripts.stream().anyMatch(script -> !script.model.declarations().isEmpty());
        List<SchemaReader> waiting = LikelyOrder.of(scripts, Script::segments).stream()
                .filter(script -> scripts.size() == 1 || !onlyDrops(script))
                .map(script -> new SchemaReader(script, hasModel))
                .collect(Collectors.toCollection(ArrayList::new));
        while (!waiting.isEmpty()) {
            List<Unknowable> refusals = new ArrayList<>();
            int before = remaining(waiting);
            waiting.removeIf(reader -> reader.advance(schema, refusals));
            if (!waiting.isEmpty()
                    && remaining(waiting) == before
                    && waiting.stream().noneMatch(reader -> reader.deriveAwaited(scripts, waiting, schema))
                    && waiting.stream().noneMatch(reader -> reader.settleCopy(scripts, schema))) {
                throw refusals.get(0);
            }
        }
        scripts.stream().map(Script::model).distinct().forEach(model -> addModel(model, schema));
        requireKnown(schema);
        return schema;
    }

    /** Throws unless the other schema has each of this one's statements whose effect cannot be seen in full. */
    public static void requireComparable(WholeSchema schema, WholeSchema other) {
        schema.opaqueStatements().requireIn(other.opaqueStatements());
    }

    /** Adds the tables that the model still has to derive, and records the meaning of all its tables in their comments. */
    private static void addModel(Model model, WholeSchema schema) {
        for (Segment segment : model.declarations()) {
            EntityType type = segment.statement() instanceof Declaration.Type declared
                    ? model.type(declared.name().exact())
                    : null;
            if (type != null) {
                schema.addEntity(type);
            }
        }
        for (QueryTable home : model.homes()) {
            derive(home, schema);
            TableLayout layout = home.layout(schema);
            Table table = schema.find(Table.class, home.name());
            if (layout != null && table != null) {
                schema.put(MeaningRecords.addTo(table, layout));
            }
        }
    }

    /** If this script is stuck on a table that only a model defines, derives that table and returns true. */
    private boolean deriveAwaited(List<Script> scripts, List<SchemaReader> waiting, WholeSchema schema) {
        return awaited(scripts)
                .filter(home -> waiting.stream()
                        .noneMatch(reader -> reader.copies.writes(home.name().name())))
                .anyMatch(home -> derive(home, schema));
    }

    private Stream<QueryTable> awaited(List<Script> scripts) {
        Statement next = script.segments.get(position).statement();
        return scripts.stream().map(each -> each.model.homeUnder(next)).filter(Objects::nonNull);
    }

    /** If this script waits at a statement about a generated copy, deals with that statement and returns true. */
    private boolean settleCopy(List<Script> scripts, WholeSchema schema) {
        Segment segment = script.segments.get(position);
        if (!copies.concerns(segment, keyspace)) {
            return false;
        }
        awaited(scripts).forEach(home -> derive(home, schema));
        schema.use(keyspace);
        copies.settle(segment, schema);
        moveOn();
        return true;
    }

    /**
     * Adds the derived table to the schema. Returns false if it exists already, or an error keeps it from being
     * derived.
     */
    private static boolean derive(QueryTable home, WholeSchema schema) {
        TableLayout layout = schema.find(Table.class, home.name()) == null ? home.layout(schema) : null;
        if (layout != null) {
            schema.put(layout.table());
        }
        return layout != null;
    }

    private static int remaining(List<SchemaReader> readers) {
        return readers.stream()
                .mapToInt(reader -> reader.script.segments.size() - reader.position)
                .sum();
    }

    /** Runs statements until one is rejected or is about a generated copy. Returns true if it reached the end of the script. */
    private boolean advance(WholeSchema schema, List<Unknowable> refusals) {
        for (; position < script.segments.size(); moveOn()) {
            Segment segment = script.segments.get(position);
            if (copies.concerns(segment, keyspace)) {
                return false;
            }
            if (segment.statement() instanceof Ddl || segment.statement() instanceof Statement.Use) {
                schema.use(keyspace);
                Finding refusal = schema.run(segment);
                if (refusal != null) {
                    refusals.add(new Unknowable(new Origin(segment, refusal.span()), refusal.message()));
                    return false;
                }
                keyspace = schema.keyspace();
            }
        }
        return true;
    }

    /** Goes to the next statement. A {@code USE} holds only to the end of its file. */
    private void moveOn() {
        Segment done = script.segments.get(position++);
        if (position < script.segments.size()
                && !script.segments.get(position).file().equals(done.file())) {
            keyspace = script.keyspace;
        }
    }

    /** True if the script creates and alters nothing. Such a teardown script is not part of the schema. */
    private static boolean onlyDrops(Script script) {
        return script.segments.stream()
                .map(Segment::statement)
                .noneMatch(statement -> statement instanceof Ddl && !(statement instanceof Ddl.Drop));
    }

    private static void requireReadable(Segment segment) {
        Origin whole = new Origin(segment, segment.statement().span());
        if (!segment.errors().isEmpty()) {
            SyntaxError error = segment.errors().get(0);
            throw new Unknowable(new Origin(segment, error.span()), error.message());
        }
        if (segment.statement() instanceof Statement.Shell
                && SOURCE.matcher(whole.span().in(segment.text())).lookingAt()) {
            throw new Unknowable(
                    whole, "cqm does not follow SOURCE. Pass the file that it names, or a folder without this script.");
        }
    }

    private static void requireKnown(WholeSchema schema) {
        for (Table table : schema.all(Table.class)) {
            requireKnown(
                    schema,
                    table,
                    table.isPartial(),
                    table.columns().values().stream().map(Column::type));
        }
        for (UserType type : schema.all(UserType.class)) {
            requireKnown(schema, type, type.isPartial(), type.fields().values().stream());
        }
    }

    private static void requireKnown(
            WholeSchema schema, SchemaObject object, boolean isPartial, Stream<CqlType> types) {
        List<CqlType> all = types.flatMap(UserTypeDependencies::within).toList();
        if (isPartial || all.contains(CqlType.UNKNOWN)) {
            throw unknowable(object, "has a placeholder for a name or a type. Fill it in first.");
        }
        for (CqlType type : all) {
            if (type instanceof CqlType.User user && schema.find(UserType.class, user.name()) == null) {
                throw unknowable(
                        object,
                        "holds the type " + Identifiers.code(user.name().name()) + ", which no statement creates.");
            }
        }
    }

    private static Unknowable unknowable(SchemaObject object, String reason) {
        return new Unknowable(
                Objects.requireNonNull(object.origin()),
                Identifiers.code(object.name().name()) + " " + reason);
    }
}
