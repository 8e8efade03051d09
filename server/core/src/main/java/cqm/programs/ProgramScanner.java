package cqm.programs;

import cqm.programs.ProgramToken.Kind;
import cqm.programs.ProgramToken.Remarks;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits application code, such as Java or Go, into strings, words and punctuation. It never fails: whatever it cannot
 * read counts as punctuation.
 */
final class ProgramScanner {
    private static final Pattern MARKER =
            Pattern.compile("(?i)(//|#|/\\*+)\\s*(language\\s*=\\s*)?(cql|cassandraql)\\s*+(\\*/)?\\s*");
    private static final Pattern IGNORE = Pattern.compile("(?://|#|/\\*+)[ \\t]*+(@ignore\\(.*?)\\s*+(?:\\*/)?");
    private static final Pattern REGEX = Pattern.compile("/(?:[^/\\\\\\[\\r\\n]++|\\\\.|\\[[^]\\r\\n]*+])++/");
    private static final Set<String> PAIRS = Set.of("+=", ":=", "==", "!=", "<=", ">=", "=>", "++");

    private final HostLanguage host;
    private final Lines lines;
    private final String text;
    private final List<ProgramToken> lexemes = new ArrayList<>();
    private int at;
    private Remarks remarks = Remarks.NONE;
    /** The pending remarks apply only to a string that starts before this offset. */
    private int remarksUntil;

    private ProgramScanner(HostLanguage host, Lines lines) {
        this.host = host;
        this.lines = lines;
        this.text = lines.text();
    }

    static List<ProgramToken> scan(HostLanguage host, Lines lines) {
        ProgramScanner scanner = new ProgramScanner(host, lines);
        while (scanner.at < scanner.text.length()) {
            scanner.next();
        }
        return scanner.lexemes;
    }

    private void next() {
        char c = text.charAt(at);
        int start = at;
        if (Character.isWhitespace(c) || c == '\\') {
            at++;
        } else if (Character.isJavaIdentifierPart(c)) {
            word();
        } else if (text.startsWith(host.lineComment(), at)) {
            comment(lines.content(lines.lineOf(at)).end());
        } else if (host.hasBlockComments() && text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            comment(close < 0 ? text.length() : close + 2);
        } else if (!string("", start) && !regex()) {
            at += at + 2 <= text.length() && PAIRS.contains(text.substring(at, at + 2)) ? 2 : 1;
            add(Kind.MARK, start);
        }
    }

    private void word() {
        int start = at;
        while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
            at++;
        }
        if (at == text.length() || "\"'`".indexOf(text.charAt(at)) < 0 || !string(text.substring(start, at), start)) {
            add(Kind.WORD, start);
        }
    }

    private void comment(int end) {
        Matcher ignore = IGNORE.matcher(text).region(at, end);
        if (ignore.matches()) {
            Span span = new Span(ignore.start(1), ignore.end(1));
            remark(new Remarks(false, List.of(new ProgramToken.Part(ignore.group(1), span, false))), end);
        } else if (MARKER.matcher(text).region(at, end).matches()) {
            remark(Remarks.MARKED, end);
        }
        at = end;
    }

    private void remark(Remarks more, int end) {
        remarks = remarksAt(at).and(more);
        remarksUntil = lines.offsetOf(lines.lineOf(end) + 2, 0);
    }

    private Remarks remarksAt(int offset) {
        return offset < remarksUntil ? remarks : Remarks.NONE;
    }

    private boolean string(String prefix, int start) {
        for (HostLanguage.Quote plain : host.quotes()) {
            if (text.startsWith(plain.mark(), at)) {
                HostLanguage.Quote quote = prefix.isEmpty() ? plain : host.prefixed(prefix, plain);
                if (quote == null) {
                    return false;
                }
                StringLiteralReader reader =
                        new StringLiteralReader(text, at + quote.mark().length(), quote, host);
                List<ProgramToken.Part> parts = reader.read();
                at = reader.end();
                Remarks said = remarksAt(start).and(prefix.equals("cql") ? Remarks.MARKED : Remarks.NONE);
                lexemes.add(new ProgramToken(Kind.STRING, prefix, new Span(start, at), parts, said));
                remarksUntil = 0;
                return true;
            }
        }
        return false;
    }

    /** Reads a JavaScript regular expression, which may hold quotes. A slash starts one unless it follows a value. */
    private boolean regex() {
        if (!host.hasRegexLiterals() || text.charAt(at) != '/') {
            return false;
        }
        ProgramToken last = lexemes.isEmpty() ? null : lexemes.get(lexemes.size() - 1);
        boolean afterValue =
                last != null && (last.kind() == Kind.MARK ? ")]<".contains(last.text()) : !last.is("return"));
        Matcher pattern = REGEX.matcher(text).region(at, Math.min(text.length(), at + 500));
        if (afterValue || !pattern.lookingAt()) {
            return false;
        }
        int start = at;
        at = pattern.end();
        add(Kind.WORD, start);
        return true;
    }

    private void add(Kind kind, int start) {
        lexemes.add(new ProgramToken(kind, text.substring(start, at), new Span(start, at), List.of(), Remarks.NONE));
    }
}
