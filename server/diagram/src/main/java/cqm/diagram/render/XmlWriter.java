package cqm.diagram.render;

import cqm.diagram.picture.Colour;
import org.jspecify.annotations.Nullable;

/** Writes the XML elements of an SVG. It escapes all text, so that no name can break the document. */
final class XmlWriter {
    private final StringBuilder out = new StringBuilder();

    XmlWriter start(String name) {
        out.append('<').append(name);
        return this;
    }

    XmlWriter set(String name, Object value) {
        out.append(' ').append(name).append("=\"");
        escape(value.toString());
        out.append('"');
        return this;
    }

    /** The light colour is an attribute, which every viewer knows; a style sheet overrides it by the class. */
    XmlWriter paint(@Nullable Colour fill, @Nullable Colour stroke) {
        set("fill", fill == null ? "none" : fill.light());
        if (stroke != null) {
            set("stroke", stroke.light());
        }
        String classes = (fill == null ? "" : "fill-" + fill.id()) + (stroke == null ? "" : " stroke-" + stroke.id());
        return set("class", classes.strip());
    }

    /** Ends the start tag of an element with children. */
    void open() {
        out.append(">\n");
    }

    void close(String name) {
        out.append("</").append(name).append(">\n");
    }

    void empty() {
        out.append("/>\n");
    }

    void text(String name, String text) {
        out.append('>');
        escape(text);
        close(name);
    }

    private void escape(String text) {
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                default -> out.appendCodePoint(isAllowed(character) ? character : ' ');
            }
        });
    }

    private static boolean isAllowed(int character) {
        return character == '\n'
                || (character >= ' ' && character < Character.MIN_SURROGATE)
                || (character > Character.MAX_SURROGATE && character != 0xFFFE && character != 0xFFFF);
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
