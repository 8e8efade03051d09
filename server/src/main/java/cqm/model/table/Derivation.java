package cqm.model.table;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.model.concept.ModelRule;
import cqm.model.concept.Path;
import cqm.model.query.BoundQuery;
import cqm.model.query.Field;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.Notes;
import cqm.syntax.Origin;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Derives a query's table by Chebotko's mapping rules. The table answers the query from one partition, in the order
 * asked for, and no two rows share a key.
 */
public final class Derivation {
    private final BoundQuery query;
    private final Rows rows;
    private final Map<Field, Column> columns = new LinkedHashMap<>();

    private Derivation(BoundQuery query) {
        this.query = query;
        this.rows = query.rows();
    }

    /** Throws {@link Refused} where no table can serve the query. */
    public static Layout of(BoundQuery query, ObjectName name, String comment, Target target, @Nullable Origin origin) {
        Derivation derivation = new Derivation(query);
        derivation.partition();
        derivation.cluster();
        derivation.identify();
        long ttl = query.isAggregate() ? 0 : query.rows().keep();
        derivation.store(ttl);
        Map<String, Value> values = new LinkedHashMap<>();
        derivation.columns.keySet().forEach(field -> values.put(field.name(), field.value()));
        Table table = Table.of(name, List.copyOf(derivation.columns.values()), Map.of(), Notes.NONE, origin);
        return new Layout(
                table.withOptions(DerivedOptions.of(table, ttl, comment, target)),
                query.rows(),
                Collections.unmodifiableMap(values));
    }

    private void partition() {
        query.partition().forEach(field -> add(field, Column.Role.PARTITION));
        query.buckets().forEach(field -> add(field, Column.Role.PARTITION));
        if (columns.isEmpty()) {
            Field constant = new Field("bucket", new Value.Constant(), Span.at(0));
            for (Field field : query.fields()) {
                if (field.name().equals(constant.name())) {
                    throw new Refused(ModelRule.COLUMN_COLLISION
                            .error(
                                    field.span(),
                                    rows.code(field.value())
                                            + " and the table's constant partition key would both be the column `bucket`.")
                            .withHelp("Select it under another name, with AS."));
                }
            }
            add(constant, Column.Role.PARTITION);
        }
    }

    private void cluster() {
        List<Field> equalities = query.equalities();
        List<Field> ranges = query.ranges();
        if (ranges.size() > 1) {
            throw unservable(
                    ranges.get(1).span(),
                    "A table keeps its rows in one order, so no table can serve ranges on both "
                            + rows.code(ranges.get(0).value()) + " and "
                            + rows.code(ranges.get(1).value()) + ".",
                    "Keep the range that leaves fewer rows, and apply the other in the application. Or compare one of them with `=`.");
        }
        BoundQuery.Order first = query.order().stream()
                .filter(by -> !equalities.contains(by.field()))
                .findFirst()
                .orElse(null);
        if (first != null && !ranges.isEmpty() && !ranges.get(0).equals(first.field())) {
            String range = rows.code(ranges.get(0).value());
            throw unservable(
                    first.span(),
                    "A range on " + range + " needs the rows sorted by it, so they cannot be sorted by "
                            + rows.code(first.field().value()) + " first.",
                    "Order by " + range + " first, or sort in the application.");
        }
        equalities.forEach(field -> add(field, Column.Role.CLUSTERING));
        ranges.forEach(field -> add(field, Column.Role.CLUSTERING));
        query.order().forEach(by -> add(by.field(), Column.Role.CLUSTERING));
    }

    /**
     * Adds the clustering columns that make the key unique. A counter table can have no ordinary columns, so all its
     * {@code GROUP BY} fields go in the key.
     */
    private void identify() {
        for (Field field : query.key()) {
            if (!columns.containsKey(field)
                    && (query.isAggregate()
                            || !determinedBy(Column::isKey).test(((Value.OfPath) field.value()).path()))) {
                add(field, Column.Role.CLUSTERING);
            }
        }
    }

    private void store(long ttl) {
        boolean mayBeStatic =
                ttl == 0 && columns.values().stream().anyMatch(column -> column.role() == Column.Role.CLUSTERING);
        Predicate<Path> perPartition = determinedBy(column -> column.role() == Column.Role.PARTITION);
        List<Field> others = new ArrayList<>(query.result());
        others.sort(Comparator.comparing(Field::name));
        for (Field field : others) {
            if (mayBeStatic
                    && field.value() instanceof Value.Attribute attribute
                    && attribute.path().steps().size() > 1
                    && perPartition.test(attribute.path().owner())) {
                add(field, Column.Role.STATIC);
            }
        }
        others.forEach(field -> add(field, Column.Role.REGULAR));
    }

    private Predicate<Path> determinedBy(Predicate<Column> chosen) {
        return rows.determinedBy(columns.entrySet().stream()
                .filter(entry -> chosen.test(entry.getValue()))
                .map(entry -> entry.getKey().value())
                .toList());
    }

    /** A field keeps the first role that it is given. */
    private void add(Field field, Column.Role role) {
        if (columns.containsKey(field)) {
            return;
        }
        Value value = field.value();
        boolean isKey = role == Column.Role.PARTITION || role == Column.Role.CLUSTERING;
        if (isKey && holdsDuration(value.type())) {
            throw new Refused(durationInKey(field.span(), rows.code(value)));
        }
        boolean descending = role == Column.Role.CLUSTERING
                && query.order().stream()
                        .anyMatch(by -> by.descending() && by.field().equals(field));
        columns.put(
                field,
                new Column(
                        field.name(),
                        isKey ? value.type().freeze() : value.type(),
                        role,
                        descending,
                        value instanceof Value.Attribute attribute
                                ? attribute.path().last().notes()
                                : Notes.NONE,
                        value instanceof Value.OfPath of ? of.path().last().origin() : null));
    }

    public static Finding durationInKey(Span span, String what) {
        return ModelRule.QUERY_UNSERVABLE
                .error(span, what + " would be part of the key, which cannot hold a duration: durations have no order.")
                .withHelp("Store the duration as a number of seconds.");
    }

    private static boolean holdsDuration(CqlType type) {
        return type == NativeType.DURATION || type.parts().stream().anyMatch(Derivation::holdsDuration);
    }

    private static Refused unservable(Span span, String message, String help) {
        return new Refused(ModelRule.QUERY_UNSERVABLE.error(span, message).withHelp(help));
    }
}
