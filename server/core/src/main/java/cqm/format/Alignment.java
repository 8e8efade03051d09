package cqm.format;

import cqm.parse.layout.LayoutToken;
import cqm.parse.layout.LayoutToken.Role;
import java.util.HashMap;
import java.util.Map;

/**
 * The part of the formatter that lines up the types of a table's columns or an entity's members, and then their
 * annotations.
 */
final class Alignment {
    static final int GUTTER = 2;

    private Alignment() {}

    static void apply(OriginalLayout written, Gap[] gaps) {
        align(written, gaps, Role.TYPE);
        align(written, gaps, Role.FACTS);
    }

    /** Aligns the tokens with the role {@code cell} in one column, just past the widest text before any of them. */
    private static void align(OriginalLayout written, Gap[] gaps, Role cell) {
        Map<Integer, Integer> columnsBefore = new HashMap<>();
        int widest = 0;
        int column = 0;
        boolean inType = false;
        for (int at = 0; at < written.size(); at++) {
            LayoutToken lexeme = written.get(at);
            if (gaps[at].startsLine()) {
                column = 0;
                inType = false;
            } else if (lexeme.role() == cell) {
                columnsBefore.put(at, column);
                widest = Math.max(widest, column);
            }
            column = written.columnAfter(at, column + gaps[at].spaces());
            // Members without facts count too, so that a long type never reaches into the column of facts.
            inType = cell == Role.FACTS && (lexeme.role() == Role.TYPE || (inType && lexeme.role() != cell));
            if (inType && !lexeme.isComment() && !lexeme.isSeparator()) {
                widest = Math.max(widest, column);
            }
        }
        int target = widest + GUTTER;
        columnsBefore.forEach((at, end) -> gaps[at] = new Gap(0, target - end));
    }
}
