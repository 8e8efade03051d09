package cqm.format;

import cqm.parse.layout.LayoutToken;
import cqm.parse.layout.LayoutToken.Kind;
import cqm.parse.layout.LayoutToken.Role;
import cqm.text.Lines;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Chooses the white space before each token and comment of a statement. Each row, such as a column definition, gets its
 * own line. The clauses of a row either all share a line or each get their own. Lists and conditions break where their
 * author broke them, and comments keep their place.
 */
final class WhitespaceRules {
    private static final int WIDTH = 100;
    private static final int INDENT = 2;

    /** An open bracket. {@code indent} is the indentation of the line on which it opens. */
    private record Bracket(int indent, boolean isBroken) {}

    private final OriginalLayout written;
    private final Gap[] gaps;
    private final Deque<Bracket> brackets = new ArrayDeque<>();
    private int rowIndent;
    private int clauseIndent;
    private int lineIndent;
    private int column;
    /** True while the current line holds only comments, or a comma that a comment forced onto a new line. */
    private boolean isLineFresh;

    private WhitespaceRules(OriginalLayout written, Gap[] gaps) {
        this.written = written;
        this.gaps = gaps;
    }

    /** Returns the gap before each lexeme. The caller sets the first, since it knows what precedes the statement. */
    static Gap[] of(OriginalLayout written) {
        Gap[] gaps = new Gap[written.size()];
        WhitespaceRules layout = new WhitespaceRules(written, gaps);
        for (int start = 0, end; start < written.size(); start = end) {
            end = layout.endOfRow(start);
            boolean byClause =
                    layout.isBrokenByClause(start, end) || !new WhitespaceRules(written, gaps).row(start, end, false);
            layout.row(start, end, byClause);
        }
        for (int at = 1; at < gaps.length; at++) {
            boolean endsLine = at + 1 == gaps.length || gaps[at + 1].startsLine();
            if (written.get(at).isComment() && endsLine && !gaps[at].startsLine()) {
                gaps[at] = new Gap(0, Alignment.GUTTER);
            }
        }
        return gaps;
    }

    /** Returns the index just after the row's last token, so comments between two rows belong to the second. */
    private int endOfRow(int start) {
        for (int at = written.nextToken(start) + 1; at < written.size(); at++) {
            if (isRow(written.get(at))) {
                return written.previousToken(at) + 1;
            }
        }
        return written.size();
    }

    private static boolean isRow(LayoutToken lexeme) {
        return lexeme.role() == Role.ROW || lexeme.role() == Role.BLOCK_END;
    }

    private boolean isBrokenByClause(int start, int end) {
        int depth = 0;
        for (int at = start; at < end; at++) {
            LayoutToken lexeme = written.get(at);
            if (lexeme.role() == Role.CLAUSE ? written.isBroken(at) : depth == 0 && keepsBreak(at)) {
                return true;
            }
            depth += lexeme.kind() == Kind.OPEN ? 1 : lexeme.kind() == Kind.CLOSE ? -1 : 0;
        }
        return false;
    }

    /**
     * True if the author's line break is kept before this token. A break before a comma moves after the comma, and a
     * break after {@code AND} moves before it.
     */
    private boolean keepsBreak(int at) {
        return switch (written.get(at).role()) {
            case ITEM -> {
                int previous = written.previousToken(at);
                yield written.isBroken(at)
                        || (written.get(previous).kind() == Kind.COMMA && written.isBroken(previous));
            }
            case LINK -> written.isBroken(at) || written.isBroken(written.nextToken(at + 1));
            case HEADING -> written.isBroken(at);
            default -> false;
        };
    }

    /** Lays out one row, and returns whether its lines fit the width. */
    private boolean row(int start, int end, boolean byClause) {
        isLineFresh |= start == 0;
        boolean fits = true;
        for (int at = start, token = -1; at < end; at++) {
            LayoutToken lexeme = written.get(at);
            token = token < at ? written.nextToken(at) : token;
            Gap gap = at == 0 ? Gap.NONE : lexeme.isComment() ? beforeComment(at, token) : beforeToken(at, byClause);
            gaps[at] = gap;
            advance(at, gap, byClause);
            fits &= lexeme.isComment() || column <= WIDTH;
        }
        return fits;
    }

    private void advance(int at, Gap gap, boolean byClause) {
        LayoutToken lexeme = written.get(at);
        if (gap.startsLine()) {
            lineIndent = gap.spaces();
            column = 0;
            isLineFresh = true;
        }
        column = written.columnAfter(at, column + gap.spaces());
        isLineFresh &= lexeme.isComment() || lexeme.kind() == Kind.COMMA;
        if (isRow(lexeme) || (byClause && lexeme.role() == Role.CLAUSE)) {
            clauseIndent = lexeme.level() * INDENT;
        }
        rowIndent = isRow(lexeme) ? clauseIndent : rowIndent;
        if (lexeme.kind() == Kind.OPEN) {
            int first = written.nextToken(at + 1);
            brackets.push(new Bracket(lineIndent, written.get(first).kind() != Kind.CLOSE && written.isBroken(first)));
        } else if (lexeme.kind() == Kind.CLOSE) {
            brackets.pop();
        }
    }

    private Gap beforeComment(int at, int token) {
        int breaks = written.breaksBefore(at);
        if (breaks == 0) {
            return Gap.SPACE;
        }
        if (token == written.size()) {
            return new Gap(Math.min(breaks, 2), 0);
        }
        LayoutToken next = written.get(token);
        if (next.kind() != Kind.CLOSE && next.role() != Role.BLOCK_END) {
            return new Gap(Math.min(breaks, 2), indent(token));
        }
        // A comment before a closing bracket is indented like the items, unless it was written at the left margin.
        boolean atMargin =
                Lines.isBreak(written.text().charAt(written.get(at).span().start() - 1));
        return new Gap(Math.min(breaks, 2), atMargin ? 0 : indent(token) + INDENT);
    }

    private Gap beforeToken(int at, boolean byClause) {
        LayoutToken lexeme = written.get(at);
        int breaks = written.breaksBefore(at);
        if (written.get(at - 1).isComment() && breaks > 0) {
            return new Gap(Math.min(breaks, 2), indent(at));
        }
        boolean isServed = isLineFresh
                && (lexeme.role() != Role.BLOCK_END || written.get(at - 1).isComment());
        if (startsLine(at, byClause) && !isServed) {
            boolean followsRow = lexeme.role() == Role.ROW && indent(at) == rowIndent;
            return new Gap(followsRow && breaks > 1 ? 2 : 1, indent(at));
        }
        boolean afterComment = written.get(at - 1).isComment() && !lexeme.isSeparator();
        return lexeme.attached() && !afterComment ? Gap.NONE : Gap.SPACE;
    }

    private boolean startsLine(int at, boolean byClause) {
        LayoutToken lexeme = written.get(at);
        if (lexeme.isSeparator()) {
            return wouldMoveComment(at);
        }
        if (lexeme.kind() == Kind.CLOSE) {
            return brackets.element().isBroken();
        }
        return isRow(lexeme) || (byClause && lexeme.role() == Role.CLAUSE) || keepsBreak(at);
    }

    /**
     * True if moving the separator up a line would take the comment after it along, and so attach that comment to
     * another element.
     */
    private boolean wouldMoveComment(int separator) {
        int at = separator;
        while (at < written.size()
                && written.get(at).isSeparator()
                && (at == separator || written.breaksBefore(at) == 0)) {
            at++;
        }
        return written.breaksBefore(separator) > 0
                && at < written.size()
                && written.get(at).isComment()
                && written.breaksBefore(at) == 0;
    }

    /** Returns the indentation that the token gets if it starts a line. */
    private int indent(int at) {
        LayoutToken lexeme = written.get(at);
        if (isRow(lexeme)
                || lexeme.role() == Role.HEADING
                || (lexeme.role() == Role.CLAUSE && brackets.isEmpty())
                || written.previousToken(at) < 0) {
            return lexeme.level() * INDENT;
        }
        if (!brackets.isEmpty()) {
            return brackets.element().indent() + (lexeme.kind() == Kind.CLOSE ? 0 : INDENT);
        }
        return lexeme.isSeparator() ? rowIndent : clauseIndent + INDENT;
    }
}
