package cqm.format;

import cqm.parse.SourceFile;
import cqm.parse.layout.LayoutToken;
import cqm.syntax.source.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Formats a file, statement by statement. Statements that do not parse and cqlsh commands are left unchanged. */
public final class Formatter {
    private Formatter() {}

    public static String format(SourceFile file) {
        return TextEdit.applyAll(edits(file), file.text());
    }

    /** Returns the edits that format the file, in order. Each replaces one stretch of white space. */
    public static List<TextEdit> edits(SourceFile file) {
        return edits(file, new Span(0, file.text().length()));
    }

    /** Returns the edits that format every statement which the range overlaps, even partly. */
    public static List<TextEdit> edits(SourceFile file, Span range) {
        List<TextEdit> edits = new ArrayList<>();
        int last = file.indexAt(Math.max(range.start(), range.end() - 1));
        for (int index = Math.max(0, file.indexAt(range.start())); index <= last; index++) {
            for (TextEdit edit : edits(file, index)) {
                edits.add(new TextEdit(edit.span().shift(file.startOf(index)), edit.replacement()));
            }
        }
        return edits;
    }

    private static List<TextEdit> edits(SourceFile file, int index) {
        Segment segment = file.segments().get(index);
        List<LayoutToken> lexemes = LayoutToken.of(segment);
        if (lexemes == null) {
            return List.of();
        }
        OriginalLayout written = new OriginalLayout(segment.text(), lexemes);
        Gap[] gaps = Arrays.copyOf(WhitespaceRules.of(written), written.size() + 1);
        Alignment.apply(written, gaps);
        int start = file.startOf(index);
        int owed = start == 0 || Lines.isBreak(file.text().charAt(start - 1)) ? 0 : 1;
        if (lexemes.isEmpty()) {
            gaps[0] = new Gap(owed, 0);
        } else {
            boolean hasBlankLine = start > 0 && written.breaksBefore(0) > owed;
            gaps[0] = new Gap(owed + (hasBlankLine ? 1 : 0), 0);
            boolean endsLine = index == file.segments().size() - 1 || written.breaksBefore(written.size()) > 0;
            gaps[written.size()] = new Gap(endsLine ? 1 : 0, 0);
        }
        List<TextEdit> edits = new ArrayList<>();
        for (int at = 0; at < gaps.length; at++) {
            if (!gaps[at].isWritten(segment.text(), written.gap(at))) {
                edits.add(
                        new TextEdit(written.gap(at), gaps[at].text(file.lines().lineEnd())));
            }
        }
        // Leave the statement alone if formatting would merge tokens: "{ {a} }" would become the placeholder "{{a}}".
        return edits.isEmpty() || LayoutToken.areKept(segment, TextEdit.applyAll(edits, segment.text()))
                ? edits
                : List.of();
    }
}
