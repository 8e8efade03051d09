package cqm.diagram.sample.generate;

import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.RowCondition;
import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.diagram.sample.store.TermEvaluator;
import cqm.model.query.TimePeriod;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.TimeColumns;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes up the rows of a table that no model describes, from the names and types of its columns. Some rows get the values
 * that a query spells out, so that the query finds them. Those rows are things of their own, which contradict no other table.
 */
public final class PlainRows {
    private static final Set<CqlType> PERIOD_TYPES = Set.of(
            NativeType.DATE,
            NativeType.TIMESTAMP,
            NativeType.TEXT,
            NativeType.ASCII,
            NativeType.SMALLINT,
            NativeType.INT,
            NativeType.BIGINT);

    /** A time this many seconds from 1970 is near the limits of what a timeuuid holds, so rows are not put around it. */
    private static final long FAR_SECONDS = 10_000_000_000L;

    /** The number of an instance beyond the usual ones. */
    private static final int RIVAL = ValueGenerator.POPULATION + 7;

    private final Table table;
    private final ColumnOwners owners;
    private final TermEvaluator terms;
    private final List<RowCondition> literals;

    private PlainRows(Table table, List<RowCondition> conditions, TermEvaluator terms) {
        this.table = table;
        this.owners = new ColumnOwners(table);
        this.terms = terms;
        this.literals = conditions.stream()
                .filter(condition -> condition.relation().subject() instanceof ColumnReference.Whole)
                .filter(condition -> !condition.operands().isEmpty()
                        && condition.operands().get(0).get(0).bytes() != null)
                .toList();
    }

    /** No two of the rows share a primary key. {@code conditions} are those of the query that is shown, if there is one. */
    public static List<Map<String, Datum>> of(Table table, List<RowCondition> conditions, TermEvaluator terms) {
        PlainRows maker = new PlainRows(table, conditions, terms);
        Map<List<String>, Map<String, Datum>> rows = new LinkedHashMap<>();
        for (int i = 0; i < ValueGenerator.POPULATION; i++) {
            Map<String, Datum> row = maker.row(i);
            rows.putIfAbsent(
                    table.primaryKey().stream()
                            .map(column -> String.valueOf(row.get(column.name())))
                            .toList(),
                    row);
        }
        return List.copyOf(rows.values());
    }

    /**
     * A value for a term that only the running application knows, such as {@code now()}. Each number gives another, and
     * a time is on a later day than {@code after}.
     */
    public static Datum fresh(Table table, Column column, int number, Instant after, TermEvaluator terms) {
        Instant day = Collections.max(List.of(
                Timeline.USUAL.middle(), after.truncatedTo(ChronoUnit.DAYS).plus(1, ChronoUnit.DAYS)));
        ColumnOwners.Attribute attribute = new ColumnOwners(table).attributeOf(column);
        // Times must keep rising however many statements there are, so each round of instances gets its own two hours.
        Timeline timeline = new Timeline(day.plus(9 + 2L * (number / ValueGenerator.POPULATION), ChronoUnit.HOURS));
        return column.type() == NativeType.DATE
                ? terms.of(SyntheticLiterals.time(timeline.middle(), column.type()), column.type())
                : new ValueGenerator(terms, timeline)
                        .distinct(attribute.owner(), attribute.name(), column.type(), number);
    }

    /** A row with the same primary key as this one, about a thing that is in none of the table's rows. */
    public static Map<String, Datum> rival(Map<String, Datum> row, Table table, TermEvaluator terms) {
        PlainRows maker = new PlainRows(table, List.of(), terms);
        ValueGenerator inventor = new ValueGenerator(terms, Timeline.USUAL);
        List<@Nullable String> named =
                table.primaryKey().stream().map(ColumnOwners::thingOf).toList();
        Map<String, Datum> rival = new HashMap<>(row);
        for (Column column : table.columns().values()) {
            ColumnOwners.Attribute attribute = maker.owners.attributeOf(column);
            // What describes a thing that the key names, as `user_name` does beside `user_id`, is the same in both
            // rows.
            boolean isShared =
                    named.contains(attribute.owner()) && !attribute.owner().equals(maker.owners.subject());
            if (column.role() == Column.Role.REGULAR && !isShared) {
                rival.put(column.name(), maker.invent(column, attribute, RIVAL, inventor));
            }
        }
        return rival;
    }

    private Map<String, Datum> row(int index) {
        Map<String, Datum> row = asked(index);
        Map<String, Integer> instances = new HashMap<>();
        // The same literal stands for the same thing in every table.
        row.forEach((name, value) -> instances.put(
                owners.attributeOf(Objects.requireNonNull(table.column(name))).owner(),
                ValueGenerator.POPULATION * (1 + Math.floorMod(value.cql().hashCode(), 50))));
        boolean isAsked = !literals.isEmpty() && turnOf(index) >= 0;
        boolean isNamed = table.columns().values().stream()
                .anyMatch(column -> row.containsKey(column.name()) && identifiesRow(column));
        int own = instances.getOrDefault(owners.subject(), isAsked ? ValueGenerator.POPULATION : 0)
                + (isNamed ? 0 : index);
        instances.put(owners.subject(), own);
        ValueGenerator inventor = new ValueGenerator(terms, isAsked ? askedTimeline(row) : Timeline.USUAL);
        for (Column column : table.columns().values()) {
            ColumnOwners.Attribute attribute = owners.attributeOf(column);
            int instance =
                    instances.computeIfAbsent(attribute.owner(), other -> referred(owners.subject(), other, own));
            row.computeIfAbsent(column.name(), name -> invent(column, attribute, instance, inventor));
        }
        return row;
    }

    private static int referred(String from, String to, int instance) {
        return KeyedRandom.refer(from + ">" + (to.equals("author") || to.equals("owner") ? "user" : to), instance);
    }

    private boolean identifiesRow(Column column) {
        return owners.subject().equals(ColumnOwners.thingOf(column))
                || (SampleTexts.isPerson(owners.subject()) && column.name().equals("email"))
                || table.primaryKey().equals(List.of(column));
    }

    /** Which of the values after {@code IN} a row takes; -1 for the rows that the query is not meant to find. */
    private int turnOf(int index) {
        boolean listsSeveral =
                literals.stream().anyMatch(condition -> condition.operands().size() > 1);
        return index % ValueGenerator.FEW <= (listsSeveral ? 1 : 0) ? index % ValueGenerator.FEW : -1;
    }

    /** The query's literals that this row has. Every such row is in the query's partition, and fewer meet each further condition. */
    private Map<String, Datum> asked(int index) {
        Map<String, Datum> row = new LinkedHashMap<>();
        int turn = turnOf(index);
        int rank = index / ValueGenerator.FEW;
        for (RowCondition condition : turn < 0 ? List.<RowCondition>of() : literals) {
            Column column = condition.columns().get(0);
            Datum literal =
                    condition.operands().get(turn % condition.operands().size()).get(0);
            int rows = identifiesRow(column)
                    ? 1
                    : condition.isOn(Column.Role.PARTITION) ? ValueGenerator.POPULATION : column.isKey() ? 4 : 2;
            if (condition.operator().isRange()) {
                if (literal.instant() == null || column.type() == NativeType.DATE) {
                    int steps = condition.operator().isLowerBound() ? rank - 2 : rank - 3;
                    row.putIfAbsent(column.name(), new ValueGenerator(terms, Timeline.USUAL).near(literal, steps));
                }
            } else if (rank < rows) {
                Expr value = satisfying(condition, literal);
                if (value != null) {
                    row.put(column.name(), terms.of(value, column.type()));
                }
            }
        }
        return row;
    }

    private @Nullable Expr satisfying(RowCondition condition, Datum literal) {
        CqlType type = condition.columns().get(0).type();
        if (condition.operator() == Operator.LIKE) {
            return SyntheticLiterals.string(literal.text().replace("%", "x"));
        } else if (condition.operator() == Operator.CONTAINS && type instanceof CqlType.SetOf) {
            return new Expr.SetOf(List.of(literal.expr()), SyntheticLiterals.NOWHERE);
        } else if (condition.operator() == Operator.CONTAINS && type instanceof CqlType.ListOf) {
            return new Expr.ListOf(List.of(literal.expr()), SyntheticLiterals.NOWHERE);
        } else if (type instanceof CqlType.MapOf map && !condition.namesValues()) {
            boolean isKey = condition.operator() == Operator.CONTAINS_KEY;
            Expr other = new ValueGenerator(terms, Timeline.USUAL)
                    .distinct("", isKey ? "value" : "key", isKey ? map.value() : map.key(), 0)
                    .expr();
            Expr.MapOf.Entry entry =
                    isKey ? new Expr.MapOf.Entry(literal.expr(), other) : new Expr.MapOf.Entry(other, literal.expr());
            return new Expr.MapOf(List.of(entry), SyntheticLiterals.NOWHERE);
        }
        return condition.namesValues() ? literal.expr() : null;
    }

    /** Puts the times of the query's rows around the time that it names, and within the day that it names. */
    private Timeline askedTimeline(Map<String, Datum> row) {
        Instant day = row.values().stream()
                .filter(value -> value.type() == NativeType.DATE || value.text().matches("\\d{4}-\\d\\d-\\d\\d"))
                .map(value -> terms.of(value.expr(), NativeType.DATE).instant())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Instant middle = literals.stream()
                .map(condition -> condition.operands().get(0).get(0))
                .filter(value -> value.type() != NativeType.DATE)
                .map(Datum::instant)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (day != null
                && (middle == null
                        || middle.isBefore(day.plus(1, ChronoUnit.HOURS))
                        || middle.isAfter(day.plus(23, ChronoUnit.HOURS)))) {
            middle = day.plus(12, ChronoUnit.HOURS);
        }
        return middle == null || Math.abs(middle.getEpochSecond()) > FAR_SECONDS
                ? Timeline.USUAL
                : new Timeline(middle);
    }

    private Datum invent(Column column, ColumnOwners.Attribute attribute, int instance, ValueGenerator inventor) {
        NameWords name = NameWords.of(attribute.name());
        CqlType type = column.type();
        if (ColumnOwners.thingOf(column) != null || identifiesRow(column)) {
            return inventor.distinct(attribute.owner(), attribute.name(), type, instance);
        } else if (type == NativeType.COUNTER) {
            return counter(column, attribute, instance, inventor);
        }
        TimePeriod width = widthOf(column);
        if (width != null) {
            // A day that ends the key makes a series with one row a day, and is not the bucket of a finer time.
            boolean isSeries = width == TimePeriod.DAY
                    && table.clustering().indexOf(column) == table.clustering().size() - 1
                    && !table.clustering().isEmpty();
            Instant time = isSeries
                    ? inventor.timeline().day(instance % ValueGenerator.POPULATION / ValueGenerator.FEW)
                    : inventor.timeline().of(attribute.owner(), name, instance);
            boolean isPart = table.columns().values().stream()
                    .map(PlainRows::widthOf)
                    .anyMatch(other -> other != null && other.compareTo(width) < 0);
            return terms.of(Timeline.period(time, width, type, isPart), type);
        } else if (name.any(WordCategory.CONSTANT)) {
            return inventor.distinct(attribute.owner(), attribute.name(), type, 0);
        } else if (TimeColumns.isSequence(column)) {
            return inventor.distinct(
                    attribute.owner(),
                    attribute.name(),
                    type,
                    instance % ValueGenerator.POPULATION / ValueGenerator.FEW);
        } else if (type == NativeType.BIGINT && TimeColumns.isTime(column)) {
            return terms.of(
                    SyntheticLiterals.whole(inventor.timeline()
                            .of(attribute.owner(), name, instance)
                            .toEpochMilli()),
                    type);
        } else if (type == NativeType.UUID
                && name.head().isEmpty()
                && column.role() == Column.Role.PARTITION
                && !table.clustering().isEmpty()) {
            return inventor.distinct(
                    attribute.owner(), attribute.name(), type, referred(attribute.owner(), "id", instance));
        }
        return inventor.usual(attribute.owner(), attribute.name(), type, instance);
    }

    /** The period that a column such as {@code day} or {@code bucket} holds; null for any other column. */
    private static @Nullable TimePeriod widthOf(Column column) {
        if (!TimeColumns.isTime(column) && !NameWords.of(column.name()).last().equals("bucket")) {
            return null;
        }
        // A number outside the key, such as `days_between`, is more likely an amount.
        if (!column.isKey()
                && column.type() != NativeType.DATE
                && column.type() != NativeType.TIMESTAMP
                && NameWords.of(column.name()).all().size() > 1) {
            return null;
        }
        TimePeriod step = TimeColumns.step(column);
        boolean isBucket = step == null && NameWords.of(column.name()).last().equals("bucket");
        return !PERIOD_TYPES.contains(column.type()) ? null : isBucket ? TimePeriod.DAY : step;
    }

    /** A counter such as {@code comment_count} counts the made-up comments that refer to its row. */
    private Datum counter(Column column, ColumnOwners.Attribute attribute, int instance, ValueGenerator inventor) {
        String counted = NameWords.of(attribute.name()).all().stream()
                .filter(word -> !WordCategory.SUMMARY.has(word) && !WordCategory.FILLER.has(word))
                .findFirst()
                .orElse(null);
        boolean hasTable = terms.catalog().all(Table.class).stream()
                .anyMatch(other ->
                        !other.isCounter() && NameWords.subjectOf(other).head().equals(counted));
        boolean isSum = NameWords.of(column.name()).last().equals("total");
        if (counted == null || !hasTable || isSum || !table.clustering().isEmpty() || instance >= ValueGenerator.FEW) {
            return inventor.usual(attribute.owner(), attribute.name(), column.type(), instance);
        }
        long count = IntStream.range(0, ValueGenerator.POPULATION)
                .filter(other -> referred(counted, attribute.owner(), other) == instance)
                .count();
        return terms.of(SyntheticLiterals.whole(count), column.type());
    }
}
