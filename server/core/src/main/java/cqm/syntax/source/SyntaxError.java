package cqm.syntax.source;

import cqm.text.Span;
import cqm.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** A syntax error, with optional advice and an optional edit that repairs it. */
public record SyntaxError(
        Span span,
        String message,
        @Nullable String help,
        @Nullable Repair repair) {
    public record Repair(String title, TextEdit edit) {}

    public static SyntaxError of(Span span, String message) {
        return new SyntaxError(span, message, null, null);
    }

    public SyntaxError withHelp(String text) {
        return new SyntaxError(span, message, text, repair);
    }

    public SyntaxError withRepair(String title, Span replaced, String replacement) {
        return new SyntaxError(span, message, help, new Repair(title, new TextEdit(replaced, replacement)));
    }
}
