package cqm.finding;

import cqm.text.Span;
import java.util.List;
import java.util.Locale;

/**
 * The id of a kind of finding, such as {@code partition-unbounded}. Several enums implement it, and each id has a page
 * in {@code docs/rules}.
 */
public interface RuleId {
    /** The enum constant's name. */
    String name();

    /** As users see it: {@code unknown-column}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    default Finding error(Span span, String message) {
        return at(Severity.ERROR, span, message);
    }

    default Finding warning(Span span, String message) {
        return at(Severity.WARNING, span, message);
    }

    default Finding info(Span span, String message) {
        return at(Severity.INFO, span, message);
    }

    default Finding at(Severity severity, Span span, String message) {
        return new Finding(this, severity, span, message, null, List.of());
    }
}
