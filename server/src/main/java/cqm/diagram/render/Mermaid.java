package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import java.util.ArrayList;
import java.util.List;

/** Prints a picture as a Mermaid flowchart: the one kind of Mermaid diagram whose labels can hold any name. */
public final class Mermaid {
    private Mermaid() {}

    public static String of(Picture picture) {
        StringBuilder out = new StringBuilder("flowchart TD\n  %% " + picture.title() + "\n");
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
            lines.add("<i>" + escape((note.lead() + " " + note.text().text()).strip()) + "</i>");
        }
        String label = '"' + String.join("<br/>", lines) + '"';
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
