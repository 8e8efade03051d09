package cqm.programs;

import cqm.programs.ProgramToken.Kind;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.List;

/** A program's tokens, with each bracket matched to its partner. An index that is out of range matches nothing. */
final class ProgramTokens {
    private final Lines lines;
    private final List<ProgramToken> lexemes;
    private final int[] afters;
    private final int[] openers;

    ProgramTokens(HostLanguage host, Lines lines) {
        this.lines = lines;
        this.lexemes = ProgramScanner.scan(host, lines);
        this.afters = new int[lexemes.size()];
        this.openers = new int[lexemes.size()];
        int open = -1;
        for (int i = 0; i < lexemes.size(); i++) {
            afters[i] = i + 1;
            openers[i] = open;
            // A bracket that is left open, as while a call is being typed, is closed by the end of its block.
            while (is(i, "}") && open >= 0 && !is(open, "{")) {
                open = openers[open];
            }
            if (opens(i)) {
                afters[i] = is(i, "{") ? lexemes.size() : i + 1;
                open = i;
            } else if (closes(i) && open >= 0 && is(i, "}") == is(open, "{")) {
                afters[open] = i + 1;
                open = openers[open];
            }
        }
    }

    int size() {
        return lexemes.size();
    }

    ProgramToken get(int i) {
        return lexemes.get(i);
    }

    boolean is(int i, String spelling) {
        return i >= 0 && i < size() && get(i).is(spelling);
    }

    boolean is(int i, Kind kind) {
        return i >= 0 && i < size() && get(i).kind() == kind;
    }

    /** The token's text if it is a word, and otherwise empty. */
    String word(int i) {
        return is(i, Kind.WORD) ? get(i).text() : "";
    }

    /** The name after the dot at this index; empty if the token there is not a dot. */
    String member(int dot) {
        return is(dot, ".") ? word(dot + 1) : "";
    }

    boolean isPlus(int i) {
        return is(i, "+") || is(i, "++");
    }

    boolean assigns(int i) {
        return is(i, "=") || is(i, ":=");
    }

    boolean opens(int i) {
        return is(i, "(") || is(i, "[") || is(i, "{");
    }

    boolean closes(int i) {
        return is(i, ")") || is(i, "]") || is(i, "}");
    }

    /** The index after the token. For an opening bracket, the index after its closing one. */
    int after(int i) {
        return afters[i];
    }

    /** The index of the innermost opening bracket around the token; -1 if there is none. */
    int opener(int i) {
        return openers[i];
    }

    /** The name of the function whose arguments start at this bracket; empty if the bracket is not a call's. */
    String callee(int opener) {
        return is(opener, "(") && !startsLine(opener) ? word(opener - 1) : "";
    }

    /** The index after the operand that starts here, including its calls, members and subscripts. */
    int operandEnd(int start) {
        int end = after(start);
        while (((is(end, "(") || is(end, "[")) && !startsLine(end))
                || !member(end).isEmpty()) {
            end = is(end, ".") ? end + 2 : after(end);
        }
        return end;
    }

    boolean startsLine(int i) {
        return i == 0
                || lines.lineOf(get(i - 1).span().end())
                        < lines.lineOf(get(i).span().start());
    }

    /** The indentation of the line that the token is on. */
    int indentation(int i) {
        Span line = lines.content(lines.lineOf(get(i).span().start()));
        int at = line.start();
        while (at < line.end() && Character.isWhitespace(lines.text().charAt(at))) {
            at++;
        }
        return at - line.start();
    }

    /**
     * True if, in Python, the token continues the statement before it: it is on the same line, or brackets or a
     * backslash join the lines.
     */
    boolean continuesLine(int i) {
        return !startsLine(i)
                || opener(i) >= 0
                || lines.text()
                        .substring(get(i - 1).span().end(), get(i).span().start())
                        .contains("\\");
    }
}
