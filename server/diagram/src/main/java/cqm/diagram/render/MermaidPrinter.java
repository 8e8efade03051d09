package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Grid;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a picture as a Mermaid flowchart: the one kind of Mermaid diagram whose labels can hold any name. */
public final class MermaidPrinter {
    /** Mermaid breaks a label's lines at 200 pixels unless it is given another width. */
    private static final String NO_WRAPPING = "%%{init: {\"flowchart\": {\"wrappingWidth\": 4000}}}%%";

    private static final int HEADER_WIDTH = 700;

    private MermaidPrinter() {}

    public static String of(Picture picture) {
        StringBuilder out =
                new StringBuilder("flowchart TD\n  " + NO_WRAPPING + "\n  %% " + escape(picture.title()) + "\n");
        List<Box> boxes = picture.boxes();
        if (boxes.isEmpty()) {
            out.append("  empty[\"" + escape(picture.legend()) + "\"]\n");
        }
        for (int i = 0; i < boxes.size(); i++) {
            out.append("  n" + i + node(boxes.get(i)) + "\n");
            if (boxes.get(i).isDashed()) {
                out.append("  style n" + i + " stroke-dasharray: 5 3\n");
            }
        }
        addKeyspaces(boxes, out);
        if (!picture.subject().isEmpty()) {
            addHeader(picture, out);
        }
        for (Link link : picture.links()) {
            boolean points = link.toTip() == Link.Tip.ARROW;
            String line = link.isDashed() ? "-.->" : points ? "-->" : "---";
            String label = link.label().text().isEmpty()
                    ? cardinality(link)
                    : link.label().text();
            out.append("  n" + link.from() + " " + line + (label.isEmpty() ? "" : "|\"" + escape(label) + "\"|"));
            out.append(" n" + link.to() + "\n");
        }
        return out.toString();
    }

    /** Puts the boxes of each keyspace in a subgraph, if there are several keyspaces. */
    private static void addKeyspaces(List<Box> boxes, StringBuilder out) {
        Map<String, List<Integer>> groups = IntStream.range(0, boxes.size())
                .filter(i -> boxes.get(i).shape() != Box.Shape.PILL)
                .boxed()
                .collect(Collectors.groupingBy(i -> boxes.get(i).group(), LinkedHashMap::new, Collectors.toList()));
        if (groups.size() > 1) {
            groups.forEach((name, members) -> {
                out.append("  subgraph k" + members.get(0) + "[\"" + escape(Box.titleOf(name)) + "\"]\n");
                members.forEach(i -> out.append("    n" + i + "\n"));
                out.append("  end\n");
            });
        }
    }

    /** A node with the title and the notes. Invisible links put it above the partitions, and those side by side. */
    private static void addHeader(Picture picture, StringBuilder out) {
        List<String> lines = new ArrayList<>(
                List.of("<b>" + escape(picture.title()) + "</b>", wrapped(picture.legend(), HEADER_WIDTH)));
        picture.notes()
                .forEach(note -> lines.add("<b>" + escape(note.lead()) + "</b> "
                        + wrapped(note.text().text(), HEADER_WIDTH)));
        out.append("  about[\"" + String.join("<br/>", lines) + "\"]\n");
        IntStream.range(0, picture.boxes().size()).forEach(i -> out.append("  about ~~~ n" + i + "\n"));
    }

    private static String wrapped(String text, int width) {
        return Font.SMALL.wrap(text, width).stream().map(MermaidPrinter::escape).collect(Collectors.joining("<br/>"));
    }

    /** The rows that the query reads are bold, and a lost row is struck through. */
    private static String table(Grid grid) {
        StringBuilder out = new StringBuilder("<table cellpadding='4'><tr><th></th>");
        grid.headings()
                .forEach(heading ->
                        out.append("<th>" + escape((heading.name() + " " + heading.mark()).strip()) + "</th>"));
        for (Grid.Line line : grid.lines()) {
            String margin = escape(line.label().text());
            out.append("</tr><tr>");
            if (line.kind() == Grid.Kind.REMARK) {
                out.append("<td colspan='" + (grid.headings().size() + 1) + "'><i>" + margin + "</i></td>");
            } else {
                String cell = line.kind() == Grid.Kind.READ
                        ? "<b>%s</b>"
                        : line.kind() == Grid.Kind.LOST ? "<s>%s</s>" : "%s";
                out.append("<th>" + margin + "</th>");
                line.cells().forEach(text -> out.append("<td>" + cell.formatted(escape(text)) + "</td>"));
            }
        }
        return out + "</tr></table>";
    }

    /** A flowchart has no crow's feet. */
    private static String cardinality(Link link) {
        return link.toTip() == Link.Tip.MANY ? "1:n" : link.toTip() == Link.Tip.AT_MOST_ONE ? "1:1" : "";
    }

    private static String node(Box box) {
        List<String> lines = new ArrayList<>();
        if (!box.caption().isEmpty()) {
            lines.add("<i>" + escape(box.caption()) + "</i>");
        }
        lines.add("<b>" + escape(box.title().text()) + "</b>");
        for (Box.Row row : box.rows()) {
            String mark = row.mark().isEmpty() ? "" : " <b>" + escape(row.mark()) + "</b>";
            lines.add(escape((row.name().text() + " " + row.type()).strip()) + mark);
        }
        for (Box.Note note : box.notes()) {
            lines.add("<i>" + wrapped((note.lead() + " " + note.text().text()).strip(), 2 * BoxContent.NOTE_WIDTH)
                    + "</i>");
        }
        String label = '"' + String.join("<br/>", lines) + (box.hasGrid() ? table(box.grid()) : "") + '"';
        return switch (box.shape()) {
            case SQUARE -> "[" + label + "]";
            case ROUND -> "(" + label + ")";
            case DIAMOND -> "{{" + label + "}}";
            case PILL -> "([" + label + "])";
        };
    }

    /** A label is read as Markdown and as HTML, so all that could mean something there becomes an entity. */
    private static String escape(String text) {
        int[] characters = text.codePoints().toArray();
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < characters.length; i++) {
            int character = characters[i];
            boolean isInWord = i > 0
                    && i + 1 < characters.length
                    && Character.isLetterOrDigit(characters[i - 1])
                    && Character.isLetterOrDigit(characters[i + 1]);
            if (Character.isLetterOrDigit(character)
                    || " ,()↑↓".indexOf(character) >= 0
                    || (isInWord && "_.-".indexOf(character) >= 0)) {
                out.appendCodePoint(character);
            } else {
                out.append(Character.isISOControl(character) ? " " : "#" + character + ";");
            }
        }
        return out.toString();
    }
}
