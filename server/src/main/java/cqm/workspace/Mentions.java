package cqm.workspace;

import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Dml;
import cqm.syntax.Segment;
import cqm.syntax.Splice;
import cqm.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The statements of all files, by the bare name of what each creates, changes or uses. It follows edits in small steps. */
public final class Mentions {
    private final Map<String, Set<Segment>> definitions = new HashMap<>();
    private final Map<String, Set<Segment>> uses = new HashMap<>();

    Mentions() {}

    /** DDL on objects of this name, an index counting for its table too, and the model queries that have it. */
    public Set<Segment> definitionsOf(String name) {
        return definitions.getOrDefault(name, Set.of());
    }

    /** The statements that read or write a table of this name. */
    public Set<Segment> usesOf(String name) {
        return uses.getOrDefault(name, Set.of());
    }

    /** Returns true if more than reads and writes changed. */
    boolean replace(List<Segment> before, List<Segment> after) {
        Splice splice = Splice.between(before, after);
        List<Segment> gone = splice.middleOf(before);
        List<Segment> added = splice.middleOf(after);
        for (Segment segment : gone) {
            names(segment.statement())
                    .forEach(name -> indexOf(segment).computeIfPresent(name, (same, segments) -> {
                        segments.remove(segment);
                        return segments.isEmpty() ? null : segments;
                    }));
        }
        for (Segment segment : added) {
            names(segment.statement())
                    .forEach(name -> indexOf(segment)
                            .computeIfAbsent(name, same -> new LinkedHashSet<>(2))
                            .add(segment));
        }
        return Stream.concat(gone.stream(), added.stream())
                .map(Segment::statement)
                .anyMatch(Statement::shapesSchema);
    }

    private Map<String, Set<Segment>> indexOf(Segment segment) {
        return segment.statement() instanceof Dml ? uses : definitions;
    }

    private static List<String> names(Statement statement) {
        List<String> names = new ArrayList<>(2);
        if (statement instanceof Dml dml) {
            dml.parts().forEach(part -> names.add(part.table().name().value()));
        } else if (statement instanceof Declaration.Query query) {
            names.add(query.name().value());
        } else if (statement instanceof Ddl ddl) {
            names.add(ddl.subject().name().value());
            if (ddl instanceof Ddl.CreateIndex index && index.name() != null) {
                names.add(index.name().value());
            }
        }
        return names;
    }
}
