package cqm.diagram.sample;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.diagram.sample.generate.PlainRows;
import cqm.diagram.sample.store.Assignments;
import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.Partition;
import cqm.diagram.sample.store.Row;
import cqm.diagram.sample.store.RowCondition;
import cqm.diagram.sample.store.SampleStore;
import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.diagram.sample.store.TermEvaluator;
import cqm.finding.Finding;
import cqm.model.query.ColumnValue;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.StatementValidator;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Relation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fills a store by running the project's own writes, in the order of their files. A statement that has a bind marker
 * is a pattern and not data, so it is passed over, and so is one that Cassandra would refuse.
 */
final class ScriptRows {
    /** Only so many statements of a large seed file are run, so that the view keeps up with typing. */
    static final int MOST_STATEMENTS = 500;

    private static final Set<String> FRESH =
            Set.of("now", "uuid", "currenttimestamp", "currentdate", "currenttime", "currenttimeuuid");

    private final SampleStore store;
    private final Table table;
    private final TermEvaluator terms;

    /** The time of a write that states none, in microseconds: the present, and one more for each statement. */
    private long now = System.currentTimeMillis() * 1000;

    /** Invented values of {@code now()} come after this time, as the real ones would. */
    private Instant latestLiteral = Instant.EPOCH;
    /** The present name of each key column, by the name that it had when the current statement ran. */
    private final Map<String, String> keyNames = new HashMap<>();

    private int statements;
    private int writes;
    private boolean hasInvented;
    private boolean isCut;

    ScriptRows(SampleStore store) {
        this.store = store;
        this.table = store.table();
        this.terms = store.terms();
    }

    /** How many statements put data in the table: its {@code INSERT}s, or the {@code UPDATE}s of its counters. */
    int writes() {
        return writes;
    }

    /** True if a value had to be made up, for a call such as {@code now()}. */
    boolean hasInvented() {
        return hasInvented;
    }

    /** True if there were more than {@link #MOST_STATEMENTS}. */
    boolean isCut() {
        return isCut;
    }

    void run(Analysis analysis, List<Segment> uses) {
        List<Segment> script = inRunningOrder(uses, analysis);
        latestLiteral = latestPastTimeIn(script);
        for (Segment segment : script) {
            if (segment.statement() instanceof Dml dml && !(dml instanceof Dml.Select)) {
                if (statements == MOST_STATEMENTS) {
                    isCut = true;
                    return;
                }
                RuleContext context = analysis.context(segment);
                if (segment.errors().isEmpty()
                        && StatementValidator.onData(segment, context.catalog(), context.settings()).stream()
                                .noneMatch(Finding::isError)) {
                    run(dml, segment, context.catalog());
                }
                statements++;
                now++;
            }
        }
    }

    /** The latest time that an {@code INSERT} spells out, other than those that are still to come. */
    private Instant latestPastTimeIn(List<Segment> script) {
        Instant present = Instant.now();
        return script.stream()
                .limit(MOST_STATEMENTS)
                .flatMap(segment -> StatementTables.parts(segment.statement()).stream())
                .flatMap(part -> part instanceof Dml.Insert insert ? timesIn(insert) : Stream.empty())
                .filter(present::isAfter)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }

    private Stream<Instant> timesIn(Dml.Insert insert) {
        List<Instant> times = new ArrayList<>();
        for (int i = 0; i < Math.min(insert.columns().size(), insert.values().size()); i++) {
            Column column = table.column(insert.columns().get(i).value());
            if (column != null
                    && ColumnValue.TimeBucket.TYPES.contains(column.type())
                    && insert.values().get(i) instanceof Expr.Literal literal) {
                Stream.ofNullable(terms.of(literal, column.type()).instant()).forEach(times::add);
            }
        }
        return times.stream();
    }

    /** Leaves out what undoes a migration. The uses come in the order of their files' names, where 10 is before 2. */
    private static List<Segment> inRunningOrder(List<Segment> uses, Analysis analysis) {
        Map<FileId, List<Segment>> byFile = uses.stream()
                .filter(use -> !use.isRollback())
                .collect(Collectors.groupingBy(Segment::file, LinkedHashMap::new, Collectors.toList()));
        List<Segment> ordered = new ArrayList<>();
        for (FileId file : List.copyOf(byFile.keySet())) {
            if (byFile.containsKey(file) && analysis.scriptOf(file).definesSchema()) {
                analysis.scriptOf(file)
                        .files()
                        .map(byFile::remove)
                        .filter(Objects::nonNull)
                        .forEach(ordered::addAll);
            }
        }
        return ordered;
    }

    private void run(Dml dml, Segment segment, Catalog catalog) {
        long shared = dml instanceof Dml.Batch batch ? timeOf(batch.using(), now) : now;
        for (Dml.OnTable part : dml.parts()) {
            Table target = catalog.table(part.table());
            if (target == null || !target.name().equals(table.name())) {
                continue;
            }
            followRenames(target);
            Origin origin = new Origin(segment, part.table().span());
            if (part instanceof Dml.Insert insert) {
                insert(insert, timeOf(insert.using(), shared), origin);
            } else if (part instanceof Dml.Modification change) {
                change(change, timeOf(change.using(), shared), origin);
            } else {
                store.truncate();
            }
        }
    }

    /** {@code ALTER TABLE} can rename only key columns, and they keep their places in the key. */
    private void followRenames(Table then) {
        keyNames.clear();
        if (Objects.equals(then.origin(), table.origin())) {
            for (int i = 0;
                    i < Math.min(then.primaryKey().size(), table.primaryKey().size());
                    i++) {
                keyNames.put(
                        then.primaryKey().get(i).name(),
                        table.primaryKey().get(i).name());
            }
        }
    }

    private String presentName(Name column) {
        return keyNames.getOrDefault(column.value(), column.value());
    }

    private Relation withPresentNames(Relation relation) {
        UnaryOperator<Name> renamed = name -> Name.of(Identifiers.quote(presentName(name)), name.span());
        ColumnReference subject = relation.subject();
        if (subject instanceof ColumnReference.Whole whole) {
            subject = new ColumnReference.Whole(renamed.apply(whole.column()));
        } else if (subject instanceof ColumnReference.Tuple tuple) {
            subject = new ColumnReference.Tuple(
                    tuple.columns().stream().map(renamed).toList(), tuple.span());
        }
        return new Relation(subject, relation.operator(), relation.value(), relation.span());
    }

    private long timeOf(Dml.Using using, long otherwise) {
        return using.timestamp() instanceof Expr.Literal stated
                ? terms.of(stated, NativeType.BIGINT).whole()
                : otherwise;
    }

    private void insert(Dml.Insert insert, long time, Origin origin) {
        Map<String, Expr> given = new HashMap<>();
        if (insert.json() instanceof Expr.Literal json && !Placeholders.occurIn(json.text())) {
            String afterDocument = origin.segment()
                    .text()
                    .substring(json.span().end(), insert.span().end());
            if (!afterDocument.matches("(?is)\\s*DEFAULT\\s+UNSET.*")) {
                table.columns().keySet().forEach(name -> given.put(name, SyntheticLiterals.NULL));
            }
            given.putAll(new JsonTerms(terms.catalog()).row(json.text(), table));
        }
        for (int i = 0; i < Math.min(insert.columns().size(), insert.values().size()); i++) {
            given.put(presentName(insert.columns().get(i)), insert.values().get(i));
        }
        if (given.values().stream().anyMatch(ScriptRows::isOpen)) {
            return;
        }
        Map<String, @Nullable Datum> values = new HashMap<>();
        for (Column column : table.columns().values()) {
            Expr term = given.get(column.name());
            if (term != null) {
                values.put(column.name(), valueOf(term, column, origin));
            }
        }
        Row row = store.row(values);
        boolean isOnlyStatics = table.clustering().stream().allMatch(column -> values.get(column.name()) == null);
        if (store.partition(values) != null && (row != null || isOnlyStatics)) {
            writes++;
            if (!insert.conditions().isPresent() || row == null || !row.exists()) {
                store.insert(values, time, origin);
            }
        }
    }

    private static boolean isOpen(Expr term) {
        return term instanceof Expr.Marker || term instanceof Expr.Hole;
    }

    private @Nullable Datum valueOf(Expr term, Column column, Origin origin) {
        if (isFresh(term)) {
            hasInvented = true;
            return PlainRows.fresh(table, column, statements, latestLiteral, terms);
        }
        return SyntheticLiterals.isNull(term)
                ? null
                : terms.of(term, column.type(), origin.segment().text());
    }

    private static boolean isFresh(Expr term) {
        return term instanceof Expr.Call call
                && (FRESH.contains(TermEvaluator.functionOf(call))
                        || call.arguments().stream().anyMatch(ScriptRows::isFresh));
    }

    /** Runs an {@code UPDATE} or a {@code DELETE} once for each key that it names. */
    private void change(Dml.Modification change, long time, Origin origin) {
        List<RowCondition> where = RowCondition.of(
                change.where().stream().map(this::withPresentNames).toList(), table, terms);
        List<RowCondition> guards = RowCondition.of(change.conditions().relations(), table, terms);
        if (Stream.concat(where.stream(), guards.stream()).anyMatch(condition -> condition.markers() > 0)
                || assignmentsOf(change).stream().map(Dml.Assignment::value).anyMatch(ScriptRows::isOpen)) {
            return;
        }
        for (Map<String, Datum> key : keysOf(where)) {
            Partition partition = store.partition(key);
            if (partition == null) {
                continue;
            }
            Row row = Objects.requireNonNullElse(store.row(key), partition.head());
            boolean applies = guards.isEmpty()
                    ? !change.conditions().isPresent() || row.exists()
                    : guards.stream().allMatch(guard -> guard.holds(partition, row, terms));
            if (applies
                    && change instanceof Dml.Delete delete
                    && delete.subjects().isEmpty()) {
                store.delete(
                        partition,
                        where.stream()
                                .filter(condition -> condition.isOn(Column.Role.CLUSTERING))
                                .toList(),
                        time);
            } else if (applies) {
                Map<String, @Nullable Datum> values = new HashMap<>(key);
                for (Dml.Assignment assignment : assignmentsOf(change)) {
                    String name = assignment.subject().column().value();
                    Column column = table.column(name);
                    if (column != null) {
                        Datum old = values.containsKey(name) ? values.get(name) : partition.get(row, name);
                        values.put(name, assigned(assignment, column, old, origin));
                    }
                }
                store.update(values, time, origin);
                writes += table.isCounter() && change instanceof Dml.Update ? 1 : 0;
            }
        }
    }

    private static List<Map<String, Datum>> keysOf(List<RowCondition> where) {
        List<Map<String, Datum>> keys = List.of(Map.of());
        for (RowCondition condition : where) {
            if (condition.namesValues()) {
                keys = keys.stream()
                        .flatMap(key -> condition.operands().stream().map(operand -> {
                            Map<String, Datum> longer = new HashMap<>(key);
                            longer.put(condition.columns().get(0).name(), operand.get(0));
                            return longer;
                        }))
                        .limit(MOST_STATEMENTS)
                        .toList();
            }
        }
        return keys;
    }

    /** Deleting a column, or a part of one, is the same as setting it to null. */
    private static List<Dml.Assignment> assignmentsOf(Dml.Modification change) {
        return change instanceof Dml.Update update
                ? update.assignments()
                : ((Dml.Delete) change)
                        .subjects().stream()
                                .map(subject -> new Dml.Assignment(
                                        subject, Dml.Assignment.Kind.SET, null, SyntheticLiterals.NULL, subject.span()))
                                .toList();
    }

    private @Nullable Datum assigned(Dml.Assignment assignment, Column column, @Nullable Datum old, Origin origin) {
        Assignments assignments = new Assignments(terms);
        if (!(assignment.subject() instanceof ColumnReference.Whole)) {
            return assignments.withPart(assignment.subject(), column.type(), old, assignment.value());
        }
        return assignment.kind() == Dml.Assignment.Kind.SET
                ? valueOf(assignment.value(), column, origin)
                : assignments.apply(assignment.kind(), column.type(), old, assignment.value());
    }
}
