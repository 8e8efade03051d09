package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Builds the logical and the physical Chebotko diagram: tables with their keys, and an arrow for each query. The
 * physical one adds types, sizes and user types.
 */
public final class ChebotkoView {
    static final String NO_TABLE = "There is no table yet. Write a CREATE TABLE or, in a model, a query.";

    private final PictureBuilder sketch;
    private final boolean isPhysical;
    private final Map<String, AccessPattern> queries;
    private final Map<String, Integer> boxOfQuery = new HashMap<>();
    private final Map<ObjectName, Integer> boxOfTable = new HashMap<>();
    private final Map<ObjectName, Integer> boxOfType = new HashMap<>();
    private int numbered;

    private ChebotkoView(PictureBuilder sketch, boolean isPhysical) {
        this.sketch = sketch;
        this.isPhysical = isPhysical;
        this.queries = AccessPattern.of(sketch.model());
        this.numbered = queries.size();
    }

    public static Picture of(PictureBuilder sketch, boolean isPhysical) {
        ChebotkoView view = new ChebotkoView(sketch, isPhysical);
        Collection<ShownTable> tables = ShownTable.in(sketch);
        tables.forEach(view::addTable);
        tables.forEach(shown -> view.linkToBase(shown.table()));
        view.addQueries();
        boolean allWritten = tables.stream().allMatch(ShownTable::isWritten);
        return sketch.finish(
                isPhysical ? "Physical Chebotko diagram" : "Logical Chebotko diagram",
                "K is the partition key, C↑ and C↓ clustering, S static."
                        + (isPhysical
                                ? " Sizes are estimates."
                                : " Also {set}, [list], <map>, *user type* and ++ for a counter.")
                        + (allWritten ? "" : " A dashed table is derived, and not written yet."),
                NO_TABLE);
    }

    private void addTable(ShownTable shown) {
        List<AccessPattern> selects = selects(shown);
        List<AccessPattern> all = Stream.concat(shown.queries().stream().map(queries::get), selects.stream())
                .toList();
        int box = sketch.add(new TableBox(sketch, shown, isPhysical).box(all));
        boxOfTable.put(shown.table().name(), box);
        shown.queries().forEach(query -> boxOfQuery.put(query, box));
        selects.forEach(select -> addEntry(select, box));
        if (isPhysical) {
            Catalog catalog = shown.context().finalCatalog();
            shown.table().columns().values().forEach(column -> addTypes(column.type(), catalog));
        }
    }

    /** Statements that search by the same conditions are one query, which the one with the gravest finding stands for. */
    private List<AccessPattern> selects(ShownTable shown) {
        Map<String, Origin> distinct = new LinkedHashMap<>();
        for (Segment segment : shown.context().statementsOn(shown.table())) {
            if (segment.statement() instanceof Dml.Select select) {
                distinct.merge(
                        AccessPattern.conditions(select),
                        new Origin(segment, select.table().span()),
                        sketch::graver);
            }
        }
        List<AccessPattern> selects = new ArrayList<>();
        distinct.forEach((conditions, origin) -> {
            Segment segment = origin.segment();
            selects.add(new AccessPattern(
                    AccessPattern.number(numbered++),
                    conditions,
                    segment.statement().span().in(segment.text()),
                    origin));
        });
        return selects;
    }

    /** A query's arrow comes from the table of each query before it in a workflow, and from outside if it is an entry. */
    private void addQueries() {
        List<WorkflowArrow> drawn = new ArrayList<>();
        for (WorkflowArrow flow : WorkflowArrow.of(sketch.model())) {
            Integer from = boxOfQuery.get(flow.from());
            Integer to = boxOfQuery.get(flow.to());
            AccessPattern query = queries.get(flow.to());
            if (from != null && to != null && query != null) {
                sketch.add(Link.arrow(from, to, query.label(query.number(), sketch)));
                drawn.add(flow);
            }
        }
        Set<String> entries = WorkflowArrow.entries(queries.keySet(), drawn);
        queries.forEach((name, query) -> {
            Integer box = boxOfQuery.get(name);
            if (box != null && entries.contains(name)) {
                addEntry(query, box);
            }
        });
    }

    private void addEntry(AccessPattern query, int table) {
        int pill =
                sketch.add(Box.pill(sketch.inkOf(query.origin(), Colour.QUERY), query.label(query.number(), sketch)));
        sketch.add(Link.arrow(pill, table, Box.Label.plain("")));
    }

    private void linkToBase(Table table) {
        Integer base = boxOfTable.get(table.base());
        Integer view = boxOfTable.get(table.name());
        if (base != null && view != null) {
            sketch.add(Link.dashed(base, view, "view"));
        }
    }

    private void addTypes(CqlType type, Catalog catalog) {
        UserType definition = type instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null;
        if (definition != null && !boxOfType.containsKey(definition.name())) {
            boxOfType.put(definition.name(), sketch.add(box(definition)));
            definition.fields().values().forEach(field -> addTypes(field, catalog));
        }
        type.parts().forEach(part -> addTypes(part, catalog));
    }

    private Box box(UserType type) {
        List<Box.Row> fields = type.fields().entrySet().stream()
                .map(field -> new Box.Row(
                        sketch.label(field.getKey(), "", type.origin()),
                        field.getValue().cql(),
                        "",
                        Colour.MUTED))
                .toList();
        Box.Label title = sketch.label(type.name().name(), "", type.origin());
        return new Box(
                        Box.Shape.SQUARE,
                        Colour.ACCENT,
                        false,
                        "user type",
                        title,
                        fields,
                        sketch.findings(Stream.of(type.origin())))
                .in(type.name().keyspace());
    }
}
