package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Link.Tip;
import cqm.diagram.picture.Picture;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.syntax.tree.Declaration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Builds the entity-relationship diagram of a model. */
public final class ConceptualView {
    static final String NO_ENTITIES = "There is no entity yet. Declare one: entity User { user_id uuid @key }";

    private ConceptualView() {}

    public static Picture of(PictureBuilder sketch) {
        List<EntityType> types = sketch.model().concepts().all();
        Map<String, Integer> boxes = new HashMap<>();
        types.forEach(type -> boxes.put(type.name(), sketch.add(box(type, sketch))));
        for (EntityType type : types) {
            int box = Objects.requireNonNull(boxes.get(type.name()));
            Integer parent = type.ancestors().isEmpty()
                    ? null
                    : boxes.get(type.ancestors().get(0));
            if (parent != null) {
                sketch.add(Link.line(parent, Tip.PARENT, box, Tip.NONE, Box.Label.plain("is a")));
            }
            for (Member member : own(type)) {
                Integer target = boxes.get(member.target());
                if (target != null) {
                    sketch.add(link(target, box, type, member, sketch));
                }
            }
        }
        return sketch.finish(
                "Conceptual model", "A crow's foot is many, a bar is one, a ring is optional.", NO_ENTITIES);
    }

    /** The members that the type declares itself, without those that it inherits. */
    static List<Member> own(EntityType type) {
        return type.members().values().stream()
                .filter(member -> member.owner().equals(type.name()))
                .toList();
    }

    /** True if no two instances have the same value. */
    static boolean isUnique(EntityType type, Member member) {
        return type.keys().contains(List.of(member));
    }

    /** The link for a reference, drawn as a foreign key is: from the referenced entity to those that refer to it. */
    static Link reference(int target, int box, EntityType type, Member member, Box.Label label) {
        Tip referred = member.isRequired() ? Tip.ONE : Tip.AT_MOST_ONE;
        return Link.line(target, referred, box, isUnique(type, member) ? Tip.AT_MOST_ONE : Tip.MANY, label);
    }

    private static Link link(int target, int box, EntityType type, Member member, PictureBuilder sketch) {
        boolean isMany = member.end() == Declaration.End.MANY;
        String cardinality = member.end() != null ? (isMany ? "many" : "one") : isUnique(type, member) ? "1:1" : "1:n";
        Box.Label label = sketch.label(
                member.name() + " (" + cardinality + ")",
                PictureBuilder.documentation(member.notes()),
                member.origin());
        return member.end() == null
                ? reference(target, box, type, member, label)
                : Link.line(target, isMany ? Tip.MANY : Tip.ONE, box, Tip.NONE, label);
    }

    private static Box box(EntityType type, PictureBuilder sketch) {
        List<Member> members = own(type);
        boolean isWeak = members.stream().anyMatch(member -> member.isKey() && member.isReference());
        List<Box.Row> rows = members.stream()
                .filter(member -> member.end() == null && (member.isKey() || !member.isReference()))
                .map(member -> new Box.Row(
                        sketch.label(member.name(), PictureBuilder.documentation(member.notes()), member.origin()),
                        Objects.requireNonNullElse(
                                member.target(), member.type().cql()),
                        member.isKey() ? "key" : isUnique(type, member) ? "unique" : "",
                        member.isKey() ? Colour.PARTITION : Colour.CLUSTERING))
                .toList();
        return new Box(
                type.isRelationship() ? Box.Shape.DIAMOND : Box.Shape.SQUARE,
                type.isRelationship() ? Colour.ACCENT : Colour.TABLE,
                false,
                type.isRelationship() ? "relationship" : isWeak ? "weak entity" : "",
                sketch.label(type.name(), PictureBuilder.documentation(type.notes()), type.origin()),
                rows,
                sketch.findings(Stream.of(type.origin())));
    }
}
