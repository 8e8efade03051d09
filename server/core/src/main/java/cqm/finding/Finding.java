package cqm.finding;

import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An error, warning or hint about one statement.
 *
 * @param span relative to the statement's segment
 * @param message what is wrong, with names in backticks
 * @param help what the user can do about it
 * @param fixes the fixes that are cheap to work out; a rule supplies the others on request
 */
public record Finding(
        RuleId rule,
        Severity severity,
        Span span,
        String message,
        @Nullable String help,
        List<Fix> fixes,
        Visibility visibility) {
    public Finding(RuleId rule, Severity severity, Span span, String message, @Nullable String help, List<Fix> fixes) {
        this(rule, severity, span, message, help, fixes, Visibility.LISTED);
    }

    /** True if reports, counts and diagrams include it. */
    public boolean isListed() {
        return visibility == Visibility.LISTED;
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The message, with the help on a line of its own. */
    public String text() {
        return help == null ? message : message + "\n" + help;
    }

    /** Like {@link #text}, but without Markdown. */
    public String plainText() {
        return help == null ? Prose.plain(message) : Prose.plain(message) + "\n" + Prose.plain(help);
    }

    public Finding withSeverity(Severity other) {
        return new Finding(rule, other, span, message, help, fixes, visibility);
    }

    public Finding withVisibility(Visibility other) {
        return new Finding(rule, severity, span, message, help, fixes, other);
    }

    public Finding withHelp(String text) {
        return new Finding(rule, severity, span, message, text, fixes, visibility);
    }

    public Finding withFix(Fix fix) {
        return new Finding(
                rule,
                severity,
                span,
                message,
                help,
                Stream.concat(fixes.stream(), Stream.of(fix)).toList(),
                visibility);
    }

    /** Adds "Did you mean" and its fix, if one of the candidates is close to the name. */
    public Finding suggesting(Name typed, Iterable<String> candidates) {
        String meant = Spelling.closest(typed.value(), candidates);
        return meant == null ? this : suggesting(typed.span(), Identifiers.quote(meant));
    }

    public Finding suggesting(Span replaced, String meant) {
        return withHelp("Did you mean `" + meant + "`?")
                .withFix(Fix.unsafe("Change to " + meant, SegmentEdit.of(replaced, meant)));
    }
}
