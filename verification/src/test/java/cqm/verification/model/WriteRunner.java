package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.concept.EntityType;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.write.TablePart;
import cqm.model.write.WriteImpact;
import cqm.model.write.WriteStep;
import cqm.syntax.tree.Expr;
import cqm.verification.CassandraClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A test helper that runs the generated CQL of a model's write on Cassandra. Each statement has a comment that says
 * when to run it, such as once for each tag. It obeys those comments as an application would, and checks that they are
 * true.
 */
record WriteRunner(CassandraClient cassandra, ReferenceDatabase before, ReferenceWrite.Effect effect) {
    void run(List<WriteStep> steps) {
        StringJoiner batch = new StringJoiner(";\n", "BEGIN BATCH\n", ";\nAPPLY BATCH").setEmptyValue("");
        Map<String, Object> shared = new HashMap<>();
        for (WriteStep.Phase phase : WriteStep.Phase.values()) {
            for (WriteStep step :
                    steps.stream().filter(each -> each.phase() == phase).toList()) {
                for (Map<String, Object> values : runs(step)) {
                    if (phase == WriteStep.Phase.BATCH) {
                        values.forEach((name, value) -> assertThat(shared.getOrDefault(name, value))
                                .as("One value for :%s in %s", name, step.cql())
                                .isEqualTo(value));
                        shared.putAll(values);
                        batch.add(step.cql());
                    } else {
                        List<Map<String, Object>> result = cassandra.rowsByName(step.cql(), values);
                        assertThat(phase != WriteStep.Phase.CLAIM
                                        || result.get(0).get("[applied]").equals(true))
                                .as("A free value is claimed by %s", step.cql())
                                .isTrue();
                    }
                }
            }
            if (phase == WriteStep.Phase.BATCH && batch.length() > 0) {
                cassandra.rowsByName(batch.toString(), shared);
            }
        }
    }

    /** The markers' values, for each time that the step is to be run. */
    private List<Map<String, Object>> runs(WriteStep step) {
        boolean removes = List.of(WriteStep.Action.DELETE, WriteStep.Action.CLEAR, WriteStep.Action.SUBTRACT)
                .contains(step.action());
        TablePart stored = step.impacts().get(0).stored();
        List<ReferenceDatabase.Row> rows = rows(step, removes ? before : effect.after());
        List<ReferenceDatabase.Row> others = rows(step, removes ? effect.after() : before);
        if (step.repetition() == null
                && step.conditions().isEmpty()
                && step.key().size() == stored.key().size()) {
            assertThat(rows).as("The row of an unconditional %s", step.cql()).hasSize(1);
        }
        Function<ReferenceDatabase.Row, Object> identity = row -> step.impacts().size() > 1
                ? List.of(
                        row.chosen(),
                        stored.values().values().stream()
                                .map(value -> valueOf(value, row))
                                .toList())
                : keyOf(step, row);
        Set<Object> unchanged = step.keyChange() != null || step.impacts().size() > 1
                ? others.stream().map(identity).collect(Collectors.toSet())
                : Set.of();
        Stream<Map<String, Object>> runs = rows.stream()
                .filter(row -> !unchanged.contains(identity.apply(row)))
                .map(row -> bind(step, row));
        List<Map<String, Object>> all = (step.phase() == WriteStep.Phase.COUNTER ? runs : runs.distinct()).toList();
        assertThat(step.repetition() != null || all.size() <= 1)
                .as("At most one run of %s", step.cql())
                .isTrue();
        return all;
    }

    /** The rows that the step is about; where several ways lead to a counter, all of them. */
    private List<ReferenceDatabase.Row> rows(WriteStep step, ReferenceDatabase world) {
        WriteImpact impact = step.impacts().get(0);
        TablePart stored = impact.stored();
        ReferenceDatabase.Id written =
                effect.written().get(impact.change().type().name());
        return world.rows(shapeOf(stored.rows())).stream()
                .filter(row -> step.impacts().size() > 1
                        || written.equals(row.at(impact.at().toString())))
                .filter(row -> stored.key().stream()
                        .allMatch(column -> valueOf(stored.values().get(column.name()), row) != null))
                .toList();
    }

    private static List<Object> keyOf(WriteStep step, ReferenceDatabase.Row row) {
        return step.key().stream()
                .map(column -> valueOf(step.impacts().get(0).stored().values().get(column.name()), row))
                .toList();
    }

    private Map<String, Object> bind(WriteStep step, ReferenceDatabase.Row row) {
        Map<String, Object> values = new HashMap<>();
        for (WriteStep.Marker marker : step.markers()) {
            Object value =
                    switch (marker.kind()) {
                        case TTL -> 100_000;
                        case DIFFERENCE ->
                            (Long) valueOf(marker.value(), row)
                                    - (Long) valueOf(marker.value(), new ReferenceDatabase.Row(before, row.chosen()));
                        case CURRENT, OLD -> valueOf(marker.value(), row);
                    };
            assertThat(values.getOrDefault(marker.name(), value))
                    .as("One value for :%s in %s", marker.name(), step.cql())
                    .isEqualTo(value);
            values.put(marker.name(), value);
        }
        return values;
    }

    private static Object valueOf(ColumnValue value, ReferenceDatabase.Row row) {
        if (!(value instanceof ColumnValue.OfPath stored)) {
            return "fixed";
        }
        Object attribute = row.at(stored.path().toString());
        if (value instanceof ColumnValue.Sum) {
            return attribute instanceof Number number ? number.longValue() : 0L;
        } else if (value instanceof ColumnValue.Element) {
            return row.element(stored.path().toString());
        } else if (attribute != null && value instanceof ColumnValue.TimeBucket bucket) {
            return SampleValues.timeBucket(bucket.period().word(), (java.util.Date) attribute);
        }
        return attribute != null && value instanceof ColumnValue.Shard shard
                ? SampleValues.shard(attribute, shard.count())
                : attribute;
    }

    private static ReferenceRows shapeOf(RowSource rows) {
        return new ReferenceRows(
                rows.sources().stream().map(EntityType::name).toList(),
                rows.matches().stream()
                        .map(match ->
                                List.of(match.left().toString(), match.right().toString()))
                        .toList(),
                rows.filters().stream()
                        .map(filter -> new ReferenceRows.Test(
                                filter.path().toString(), filter.operator().cql(), literal(filter.value())))
                        .toList(),
                rows.elements().stream()
                        .map(element -> element.path().toString())
                        .toList());
    }

    private static Object literal(Expr value) {
        if (value instanceof Expr.Literal literal) {
            return literal.kind() == Expr.Literal.Kind.STRING
                    ? literal.text()
                    : (Object) Integer.valueOf(literal.text());
        }
        return ((Expr.TupleOf) value)
                .elements().stream().map(WriteRunner::literal).toList();
    }
}
