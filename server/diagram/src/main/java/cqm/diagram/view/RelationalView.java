package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Link.Tip;
import cqm.diagram.picture.Picture;
import cqm.model.concept.ConceptualModel;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.UndecidedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Builds a diagram of the model as a normalised SQL schema, for readers who come from relational databases. */
public final class RelationalView {
    private final PictureBuilder sketch;
    private final ConceptualModel concepts;
    private final Map<String, Integer> boxes = new HashMap<>();

    private RelationalView(PictureBuilder sketch) {
        this.sketch = sketch;
        this.concepts = sketch.model().concepts();
    }

    public static Picture of(PictureBuilder sketch) {
        RelationalView view = new RelationalView(sketch);
        List<EntityType> types = view.concepts.all();
        types.forEach(view::addTable);
        types.forEach(view::addForeignKeys);
        return sketch.finish(
                "Relational view",
                "PK is the primary key, FK a foreign key, UQ unique. A crow's foot is many.",
                ConceptualView.NO_ENTITIES);
    }

    private void addTable(EntityType type) {
        List<Box.Row> rows = new ArrayList<>();
        for (Member member : type.members().values()) {
            boolean isOwn = member.owner().equals(type.name());
            if (member.isKey() || (isOwn && !isMultiValued(member))) {
                boolean isUnique = !member.isKey() && ConceptualView.isUnique(type, member);
                String key = member.isKey() ? "PK" : isUnique ? "UQ" : "";
                rows.addAll(columns(type, member, (key + (member.isReference() || !isOwn ? " FK" : "")).strip()));
            }
        }
        Box.Label title = sketch.label(
                MemberPath.snakeCase(type.name()), PictureBuilder.documentation(type.notes()), type.origin());
        boxes.put(type.name(), add(type.isRelationship() ? "junction table" : "", title, rows));
    }

    private int add(String caption, Box.Label title, List<Box.Row> rows) {
        Colour ink = caption.isEmpty() ? Colour.TABLE : Colour.ACCENT;
        return sketch.add(new Box(Box.Shape.SQUARE, ink, false, caption, title, List.copyOf(rows), List.of()));
    }

    private void addForeignKeys(EntityType type) {
        int box = Objects.requireNonNull(boxes.get(type.name()));
        Integer parent =
                type.ancestors().isEmpty() ? null : boxes.get(type.ancestors().get(0));
        if (parent != null) {
            sketch.add(Link.line(parent, Tip.ONE, box, Tip.AT_MOST_ONE, Box.Label.plain("")));
        }
        for (Member member : ConceptualView.own(type)) {
            Integer target = boxes.get(member.target());
            if (target != null) {
                String names = columns(type, member, "").stream()
                        .map(row -> row.name().text())
                        .collect(Collectors.joining(", "));
                sketch.add(
                        ConceptualView.reference(target, box, type, member, sketch.label(names, "", member.origin())));
            } else if (isMultiValued(member)) {
                sketch.add(Link.line(box, Tip.ONE, addElements(type, member), Tip.MANY, Box.Label.plain("")));
            }
        }
    }

    private static boolean isMultiValued(Member member) {
        CqlType type = member.type();
        return !member.isKey()
                && (type instanceof CqlType.SetOf || type instanceof CqlType.ListOf || type instanceof CqlType.MapOf);
    }

    /** Adds a separate table for a collection's elements, as first normal form requires. */
    private int addElements(EntityType owner, Member collection) {
        List<Box.Row> rows = new ArrayList<>();
        owner.key().forEach(key -> rows.addAll(columns(owner, key, "PK FK")));
        List<CqlType> parts = collection.type().parts();
        boolean isSet = collection.type() instanceof CqlType.SetOf;
        if (collection.type() instanceof CqlType.MapOf) {
            rows.add(row("key", parts.get(0), "PK", collection));
        } else if (!isSet) {
            rows.add(row("position", NativeType.INT, "PK", collection));
        }
        rows.add(row("value", parts.get(parts.size() - 1), isSet ? "PK" : "", collection));
        String name = MemberPath.snakeCase(owner.name()) + "_" + collection.name();
        return add("collection", sketch.label(name, "", collection.origin()), rows);
    }

    /** A reference is the columns of its target's key. */
    private List<Box.Row> columns(EntityType type, Member member, String mark) {
        try {
            return concepts.attributes(MemberPath.of(type.name()).then(member)).stream()
                    .map(path -> row(path.columnName(), path.last().type(), mark, member))
                    .toList();
        } catch (UndecidedException keyNotKnown) {
            return List.of(row(member.name(), member.type(), mark, member));
        }
    }

    private Box.Row row(String name, CqlType type, String mark, Member member) {
        return new Box.Row(
                sketch.label(name, PictureBuilder.documentation(member.notes()), member.origin()),
                type.cql(),
                mark,
                mark.startsWith("PK") ? Colour.PARTITION : Colour.CLUSTERING);
    }
}
