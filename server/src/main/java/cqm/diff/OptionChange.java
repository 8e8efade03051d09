package cqm.diff;

import cqm.print.SchemaPrinter;
import cqm.syntax.Expr;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An option whose value changes. Its texts and entries are in the normal spelling of {@link Options}.
 *
 * @param old null if the option was not set, and its default is not known
 */
record OptionChange(String name, @Nullable Expr old, Expr now) {
    String clause() {
        return SchemaPrinter.option(name, now);
    }

    String oldText() {
        return old == null ? "" : Options.scalar(name, old);
    }

    String newText() {
        return Options.scalar(name, now);
    }

    Map<String, String> oldEntries() {
        return Options.entries(name, old);
    }

    Map<String, String> newEntries() {
        return Options.entries(name, now);
    }
}
