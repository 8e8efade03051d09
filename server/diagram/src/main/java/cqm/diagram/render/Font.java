package cqm.diagram.render;

import java.util.ArrayList;
import java.util.List;

/**
 * The fonts of a diagram. All are monospaced, so that the width of a text can be estimated on a machine with no fonts.
 */
enum Font {
    HEADING(15, true),
    TITLE(13, true),
    BODY(12, false),
    MARK(12, true),
    SMALL(11, false),
    LEAD(11, true);

    static final String FAMILY = "Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace";

    /** A little more than the widest of those fonts needs, in ems. */
    private static final double CELL = 0.615;

    final int size;
    final boolean isBold;

    Font(int size, boolean isBold) {
        this.size = size;
        this.isBold = isBold;
    }

    int lineHeight() {
        return size + 6;
    }

    /** From the top of a line. */
    int baseline() {
        return size + 1;
    }

    int width(String text) {
        return (int) Math.ceil(text.codePoints().map(Font::cells).sum() * size * CELL);
    }

    /** Past the alphabets that monospaced fonts have, a glyph comes from another font and may be twice as wide. */
    private static int cells(int character) {
        if (character < 0x300) {
            return 1;
        }
        if (Character.getType(character) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return character < 0x500 || "↑↓…‘’".indexOf(character) >= 0 ? 1 : 2;
    }

    /** Breaks at spaces; a longer word gets a line of its own. */
    List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ")) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (!line.isEmpty() && width(longer) > width) {
                lines.add(line);
                line = word;
            } else {
                line = longer;
            }
        }
        lines.add(line);
        return lines;
    }
}
