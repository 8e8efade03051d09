package cqm.sizing;

import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.TypeLookup;
import cqm.model.query.ColumnValue;
import cqm.model.table.TableLayout;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.settings.Limits;
import cqm.syntax.facts.Annotations;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a model's copies cost: the bytes of its tables, divided by the bytes of the same attributes stored once.
 *
 * @param isAtLimits true if some counts are only upper limits
 * @param tables how many tables the figures cover; a table counts only if the facts give its rows and its types'
 *     instances
 */
public record DuplicationFactor(double storedBytes, double singleBytes, boolean isAtLimits, int tables) {

    /** Null if no table can be sized. */
    public static @Nullable DuplicationFactor of(List<TableLayout> layouts, Catalog catalog, Limits limits) {
        Map<String, Map<String, Column>> stored = new LinkedHashMap<>();
        double bytes = 0;
        int tables = 0;
        boolean atLimits = false;
        for (TableLayout layout : layouts) {
            SizeEstimate.Total total = SizeEstimator.estimate(ModelWorkload.of(layout), catalog, limits)
                    .total();
            Map<String, Map<String, Column>> own = originals(layout);
            InstanceCounts census = new InstanceCounts(layout.rows().types());
            if (total != null && own.keySet().stream().allMatch(type -> census.population(type) != null)) {
                own.forEach((type, columns) -> stored.computeIfAbsent(type, name -> new LinkedHashMap<>())
                        .putAll(columns));
                bytes += total.bytes();
                tables++;
                atLimits |= total.isCeiling();
            }
        }
        if (tables == 0) {
            return null;
        }
        TypeLookup types = layouts.get(0).rows().types();
        double single = stored.entrySet().stream()
                .mapToDouble(entry -> bytesOf(entry.getKey(), entry.getValue().values(), types, catalog))
                .sum();
        // A partition stores its key only once, so the tables may be smaller than one table for each type would be.
        return new DuplicationFactor(bytes, Math.min(single, bytes), atLimits, tables);
    }

    public double factor() {
        return storedBytes / singleBytes;
    }

    /** For each type, the columns that would hold this table's attributes in a design with one table for each type. */
    private static Map<String, Map<String, Column>> originals(TableLayout layout) {
        TypeLookup types = layout.rows().types();
        Map<String, Map<String, Column>> byType = new LinkedHashMap<>();
        for (ColumnValue value : layout.values().values()) {
            if (value instanceof ColumnValue.OfPath of) {
                MemberPath path = of.path();
                for (int length = 0; length < path.steps().size(); length++) {
                    MemberPath owner = MemberPath.of(
                            Objects.requireNonNull(path.prefix(length).target()));
                    Member member = path.steps().get(length);
                    // The key of a referenced instance is stored in the reference, so it is not counted again.
                    if (length == 0 || !member.isKey()) {
                        Map<String, Column> columns =
                                byType.computeIfAbsent(owner.root(), name -> new LinkedHashMap<>());
                        types.attributes(owner).forEach(key -> add(key, Column.Role.CLUSTERING, columns));
                        types.attributes(owner.then(member)).forEach(part -> add(part, Column.Role.REGULAR, columns));
                    }
                }
            }
        }
        return byType;
    }

    private static void add(MemberPath attribute, Column.Role role, Map<String, Column> columns) {
        Member member = attribute.last();
        String name = attribute.columnName();
        columns.putIfAbsent(name, new Column(name, member.type(), role, false, member.notes(), null));
    }

    private static double bytesOf(String type, Collection<Column> columns, TypeLookup types, Catalog catalog) {
        Table table = Table.of(new ObjectName("", type), List.copyOf(columns), Map.of(), Annotations.NONE, null);
        double instances = Objects.requireNonNull(new InstanceCounts(types).population(type))
                .amount();
        return instances
                * StorageFootprint.of(table, types.whole(type).keep() > 0, 1, catalog)
                        .rowBytes();
    }
}
