package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import cqm.model.Model;
import cqm.model.ModelWrite;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the workflow diagram: the application's queries and writes, and how one leads to the next. */
public final class WorkflowView {
    private final PictureBuilder sketch;
    private final Model model;
    private final Map<String, Integer> steps = new HashMap<>();

    private WorkflowView(PictureBuilder sketch) {
        this.sketch = sketch;
        this.model = sketch.model();
    }

    public static Picture of(PictureBuilder sketch) {
        WorkflowView view = new WorkflowView(sketch);
        AccessPattern.of(view.model).forEach((name, query) -> view.steps.put(name, sketch.add(view.box(name, query))));
        view.model.workflows().forEach(view::addWorkflow);
        for (WorkflowArrow flow : WorkflowArrow.of(view.model)) {
            sketch.add(Link.arrow(view.step(flow.from()), view.step(flow.to()), Box.Label.plain("")));
        }
        return sketch.finish(
                "Application workflow",
                "An arrow leads to a step that can follow. The numbers are those of the Chebotko diagrams.",
                "There is no query yet. Declare some, then join them: workflow browse { first -> second }");
    }

    private int step(String name) {
        return Objects.requireNonNull(steps.get(name));
    }

    private void addWorkflow(Segment segment) {
        Declaration.Workflow workflow = (Declaration.Workflow) segment.statement();
        List<Name> named = workflow.chains().stream().flatMap(List::stream).toList();
        named.forEach(step -> steps.computeIfAbsent(step.value(), name -> sketch.add(box(step, segment))));
        Origin origin = new Origin(segment, workflow.name().span());
        int start = sketch.add(Box.pill(
                sketch.inkOf(origin, Colour.TABLE),
                sketch.label(workflow.name().value(), PictureBuilder.documentation(segment.notes()), origin)));
        Set<String> entries =
                WorkflowArrow.entries(named.stream().map(Name::value).toList(), WorkflowArrow.of(segment));
        entries.forEach(entry -> sketch.add(Link.dashed(start, step(entry), "")));
    }

    private Box box(String name, AccessPattern query) {
        List<Box.Note> notes = new ArrayList<>(explained(query.documentation()));
        notes.add(new Box.Note("read", Colour.QUERY, query.label(query.conditions(), sketch)));
        notes.addAll(sketch.findings(Stream.of(query.origin())));
        return box(Colour.QUERY, query.number(), query.label(name, sketch), notes);
    }

    /** The box for a step that is not a query: a write, or a name that the model does not declare. */
    private Box box(Name step, Segment workflow) {
        ModelWrite write = model.write(step.value());
        if (write == null) {
            Box.Label title = sketch.label(step.value(), "", new Origin(workflow, step.span()));
            return box(Colour.ERROR, "not declared", title, List.of());
        }
        Segment segment = write.origin().segment();
        List<Box.Note> notes = new ArrayList<>(explained(PictureBuilder.documentation(segment.notes())));
        for (Declaration.Change change : ((Declaration.Write) segment.statement()).changes()) {
            String verb = change.kind().name().toLowerCase(Locale.ROOT);
            notes.add(new Box.Note(
                    verb, Colour.ACCENT, Box.Label.plain(change.type().exact())));
        }
        notes.addAll(sketch.findings(Stream.of(write.origin())));
        return box(Colour.ACCENT, "write", sketch.label(step.value(), "", write.origin()), notes);
    }

    private static Box box(Colour ink, String caption, Box.Label title, List<Box.Note> notes) {
        return new Box(Box.Shape.ROUND, ink, ink == Colour.ERROR, caption, title, List.of(), List.copyOf(notes));
    }

    /** The first sentence of a step's documentation. The tooltip has the rest. */
    private static List<Box.Note> explained(String documentation) {
        String text = documentation.strip().replace('\n', ' ');
        int end = text.indexOf(". ");
        Box.Label first = new Box.Label(end < 0 ? text : text.substring(0, end + 1), documentation, Picture.NOWHERE);
        return text.isEmpty() ? List.of() : List.of(new Box.Note("", Colour.MUTED, first));
    }
}
