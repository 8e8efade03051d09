package cqm.embedded;

import cqm.embedded.Lexeme.Kind;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.List;

/** A program's lexemes, with its brackets paired. An index that is out of range holds nothing. */
final class Code {
    private final Lines lines;
    private final List<Lexeme> lexemes;
    private final int[] afters;
    private final int[] openers;

    Code(Host host, Lines lines) {
        this.lines = lines;
        this.lexemes = ProgramScanner.scan(host, lines);
        this.afters = new int[lexemes.size()];
        this.openers = new int[lexemes.size()];
        int open = -1;
        for (int i = 0; i < lexemes.size(); i++) {
            afters[i] = i + 1;
            openers[i] = open;
            // A bracket that is left open, as while a call is typed, ends nothing beyond its block.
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

    Lexeme get(int i) {
        return lexemes.get(i);
    }

    boolean is(int i, String spelling) {
        return i >= 0 && i < size() && get(i).is(spelling);
    }

    boolean is(int i, Kind kind) {
        return i >= 0 && i < size() && get(i).kind() == kind;
    }

    /** Empty if it is no word. */
    String word(int i) {
        return is(i, Kind.WORD) ? get(i).text() : "";
    }

    /** The name after a dot; empty if no dot is there. */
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

    /** The index after the lexeme; for an opening bracket, after its closing one. */
    int after(int i) {
        return afters[i];
    }

    /** The innermost bracket around the lexeme; -1 if there is none. */
    int opener(int i) {
        return openers[i];
    }

    /** The function that a bracket calls; empty if it is no call's. */
    String callee(int opener) {
        return is(opener, "(") && !startsLine(opener) ? word(opener - 1) : "";
    }

    /** After a value with its calls, members and subscripts. */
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

    /** Of the line that the lexeme is on. */
    int indentation(int i) {
        Span line = lines.content(lines.lineOf(get(i).span().start()));
        int at = line.start();
        while (at < line.end() && Character.isWhitespace(lines.text().charAt(at))) {
            at++;
        }
        return at - line.start();
    }

    /** True if no statement ends before the lexeme, as Python has it: brackets or a backslash join lines. */
    boolean continuesLine(int i) {
        return !startsLine(i)
                || opener(i) >= 0
                || lines.text()
                        .substring(get(i - 1).span().end(), get(i).span().start())
                        .contains("\\");
    }
}
