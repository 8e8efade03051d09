package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.TypeLookup;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part of a table that a write changes as a unit: either its rows, or its static columns. The static columns belong
 * to the partition's owner, such as the user in a table of videos by user.
 *
 * @param rows what the part has one entry for; for the static columns, each instance of the owner
 * @param values what each column stores, key columns included, with paths that start at the roots of {@code rows}
 * @param key the primary key; for the static columns, the partition key
 * @param owner the path to the owner, in the part for the rows of a table that has both parts
 */
public record TablePart(
        TableLayout layout,
        RowSource rows,
        Map<String, ColumnValue> values,
        List<Column> key,
        @Nullable MemberPath owner) {
    /** The part for the static columns, if they have an owner, and then the part for the rows. */
    static List<TablePart> partsOf(TableLayout layout) {
        Table table = layout.table();
        Map<String, ColumnValue> values = new HashMap<>(layout.values());
        boolean hasStatics = table.columns().values().stream().anyMatch(Column::isStatic);
        if (hasStatics && layout.valueOf(table.partitionKey().get(0)) instanceof ColumnValue.OfPath first) {
            for (int length = 1; length < first.path().steps().size(); length++) {
                MemberPath owner = first.path().prefix(length);
                TablePart statics = staticsOf(layout, owner);
                if (statics != null) {
                    statics.others().forEach(column -> values.remove(column.name()));
                    return List.of(statics, new TablePart(layout, layout.rows(), values, table.primaryKey(), owner));
                }
            }
        }
        return List.of(new TablePart(layout, layout.rows(), values, table.primaryKey(), null));
    }

    /**
     * The part for the static columns. Null unless each instance at the path has exactly one partition, and a static
     * column stores one of its attributes.
     */
    private static @Nullable TablePart staticsOf(TableLayout layout, MemberPath owner) {
        TypeLookup types = layout.rows().types();
        EntityType type = layout.rows().typeAt(owner);
        int depth = owner.steps().size();
        Map<String, ColumnValue> values = new HashMap<>();
        for (Column column : layout.table().columns().values()) {
            boolean isPartition = column.role() == Column.Role.PARTITION;
            if ((isPartition || column.isStatic())
                    && layout.valueOf(column) instanceof ColumnValue.OfPath value
                    && !(value instanceof ColumnValue.Element)
                    && value.path().steps().size() > depth
                    && value.path().prefix(depth).equals(owner)) {
                List<Member> steps = value.path().steps();
                values.put(
                        column.name(), value.at(MemberPath.of(type.name()).then(steps.subList(depth, steps.size()))));
            } else if (isPartition) {
                return null;
            }
        }
        TablePart statics = new TablePart(
                layout, RowSource.of(types, type), values, layout.table().partitionKey(), null);
        return !statics.others().isEmpty() && statics.rows().areIdentifiedBy(statics.valuesOf(statics.key()))
                ? statics
                : null;
    }

    public Table table() {
        return layout.table();
    }

    /** The columns outside its key that store something from the model. */
    List<Column> others() {
        return table().columns().values().stream()
                .filter(column -> !column.isKey() && values.containsKey(column.name()))
                .toList();
    }

    List<ColumnValue> valuesOf(List<Column> columns) {
        return columns.stream()
                .map(column -> values.get(column.name()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The attribute that a column's value comes from, if there is one. */
    @Nullable
    MemberPath pathOf(Column column) {
        return values.get(column.name()) instanceof ColumnValue.OfPath value ? value.path() : null;
    }

    /** The paths whose values decide whether a row exists: the row's types, the join conditions and the filters. */
    List<MemberPath> deciding() {
        List<MemberPath> paths = new ArrayList<>(rows.roots());
        rows.matches().forEach(match -> paths.addAll(List.of(match.left(), match.right())));
        rows.filters().forEach(filter -> paths.add(filter.path()));
        return paths;
    }

    /** Every instance that a row copies from, or whose deletion deletes the row. Each comes once. */
    List<MemberPath> instances() {
        List<MemberPath> paths = deciding();
        table().columns().values().stream()
                .map(this::pathOf)
                .filter(Objects::nonNull)
                .forEach(paths::add);
        Map<MemberPath, MemberPath> found = new LinkedHashMap<>();
        for (MemberPath path : paths) {
            for (int length = 0; length <= path.steps().size(); length++) {
                needs(path.prefix(length))
                        .forEach(instance -> found.putIfAbsent(rows.graph().canonical(instance), instance));
            }
        }
        return List.copyOf(found.values());
    }

    /**
     * The instance at the path, and those that it refers to by required references. Empty if the path ends at an
     * attribute.
     */
    List<MemberPath> needs(MemberPath path) {
        List<MemberPath> found = new ArrayList<>();
        collectNeeds(path, path.steps().size(), found);
        return found;
    }

    private void collectNeeds(MemberPath path, int start, List<MemberPath> found) {
        EntityType type = path.target() == null ? null : rows.types().type(path.target());
        if (type != null) {
            found.add(path);
            for (Member member : type.members().values()) {
                if (member.isReference()
                        && member.isRequired()
                        && !path.steps().subList(start, path.steps().size()).contains(member)) {
                    collectNeeds(path.then(member), start, found);
                }
            }
        }
    }
}
