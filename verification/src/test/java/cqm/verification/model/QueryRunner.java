package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.table.QuerySelect;
import cqm.model.table.SelectNotes;
import cqm.schema.Column;
import cqm.verification.CassandraClient;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a query's generated {@code SELECT} as its comments say, and compares the rows with those computed in memory. */
final class QueryRunner {
    private final CassandraClient cassandra;
    private final ReferenceQuery question;
    private final QuerySelect read;
    private final String cql;
    private final boolean foretellsBareStatics;
    private final List<String> columns = new ArrayList<>();

    QueryRunner(CassandraClient cassandra, ReferenceQuery question, QuerySelect read) {
        this.cassandra = cassandra;
        this.question = question;
        this.read = read;
        this.cql = read.cql("");
        this.foretellsBareStatics =
                SelectNotes.of(read).stream().anyMatch(note -> note.contains("only static columns"));
        question.selected().forEach(path -> columns.add(columnOf(path).name()));
        if (question.sums() != null) {
            columns.add("total");
            IntStream.range(0, question.sums().size()).forEach(i -> columns.add("total" + i));
        }
    }

    /** Searches for the values of a random row of {@code source}. Returns the number of rows that were compared. */
    int compare(ReferenceDatabase world, ReferenceDatabase source, Random random) {
        List<Object> operands = operands(source, random);
        if (operands == null) {
            return 0;
        }
        List<List<Object>> found = new ArrayList<>();
        for (Map<String, Object> values : runs(operands)) {
            List<List<Object>> rows = cassandra.rowsByName(cql, values).stream()
                    .filter(this::isRow)
                    .map(this::project)
                    .toList();
            assertThat(rows).as("The order of %s", cql).isSortedAccordingTo(question.ordering());
            found.addAll(rows);
        }
        List<List<Object>> expected = new ArrayList<>(question.answer(world, operands));
        String story = cql + " with " + operands;
        if (question.limit() == 0) {
            assertThat(found).as(story).containsExactlyInAnyOrderElementsOf(expected);
            return expected.size();
        }
        // If rows tie in the order, any of them may be the ones within the limit.
        found.sort(question.ordering());
        expected.sort(question.ordering());
        List<List<Object>> first = found.stream().limit(question.limit()).toList();
        assertThat(first)
                .as(story)
                .usingElementComparator(question.ordering())
                .isEqualTo(expected.stream().limit(question.limit()).toList());
        found.forEach(row -> assertThat(expected.remove(row))
                .as("%s returned %s", story, row)
                .isTrue());
        return first.size();
    }

    private List<Object> operands(ReferenceDatabase source, Random random) {
        List<ReferenceDatabase.Row> rows = source.rows(question.shape()).stream()
                .filter(row -> question.searches().stream().allMatch(search -> row.at(search.path()) != null))
                .toList();
        if (rows.isEmpty()) {
            return question.searches().isEmpty() ? List.of() : null;
        }
        ReferenceDatabase.Row row = SampleValues.pick(rows, random);
        return question.searches().stream()
                .map(search -> switch (search.operator()) {
                    case "=" -> row.at(search.path());
                    case "CONTAINS" -> row.element(search.path());
                    case "IN" ->
                        Stream.of(row, SampleValues.pick(rows, random))
                                .map(each -> each.at(search.path()))
                                .distinct()
                                .toList();
                    default -> SampleValues.pick(rows, random).at(search.path());
                })
                .toList();
    }

    /** One set of values for each bucket and, where the statement takes them one by one, for each {@code IN} value. */
    private List<Map<String, Object>> runs(List<Object> operands) {
        Map<String, Object> given = new HashMap<>();
        IntStream.range(0, operands.size()).forEach(i -> given.put("p" + i, operands.get(i)));
        List<Map<String, Object>> runs = List.of(given);
        for (Column column : read.repeatedFor()) {
            ColumnValue value = read.layout().valueOf(column);
            List<?> choices = value.isBucket()
                    ? new ReferenceQuery.Bucket(
                                    value instanceof ColumnValue.TimeBucket bucket
                                            ? bucket.period().word()
                                            : "hash",
                                    "")
                            .all()
                    : (List<?>) operands.get(question.searches().stream()
                            .map(search -> columnOf(search.path()))
                            .toList()
                            .indexOf(column));
            runs = runs.stream()
                    .flatMap(run -> choices.stream().map(choice -> {
                        Map<String, Object> one = new HashMap<>(run);
                        one.put(column.name(), choice);
                        return one;
                    }))
                    .toList();
        }
        return runs;
    }

    private boolean isRow(Map<String, Object> row) {
        boolean isBareStatics = read.layout().table().clustering().stream()
                .anyMatch(column -> row.containsKey(column.name()) && row.get(column.name()) == null);

        return !(isBareStatics && foretellsBareStatics)
                && !(question.sums() != null && Long.valueOf(0).equals(row.get("total")) && isZero(row));
    }

    private boolean isZero(Map<String, Object> row) {
        return IntStream.range(0, question.sums().size())
                .allMatch(i -> Long.valueOf(0).equals(row.get("total" + i)));
    }

    private List<Object> project(Map<String, Object> row) {
        if (!row.keySet().containsAll(columns)) {
            throw new AssertionError(cql + " does not return " + columns);
        }
        return columns.stream().map(row::get).toList();
    }

    private Column columnOf(String text) {
        List<String> steps = List.of(text.split("\\.", -1));
        MemberPath path = MemberPath.of(steps.get(0));
        for (String step : steps.subList(1, steps.size())) {
            path = path.then(read.query().rows().typeAt(path).member(step));
        }
        return read.columnOf(new ColumnValue.Attribute(path));
    }
}
