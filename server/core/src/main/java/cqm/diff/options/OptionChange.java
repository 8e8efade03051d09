package cqm.diff.options;

import cqm.print.SchemaPrinter;
import cqm.syntax.tree.Expr;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An option whose value changes. Its texts and entries are in the normal spelling of {@link OptionComparison}.
 *
 * @param old null if the option was not set, and its default is not known
 */
record OptionChange(String name, @Nullable Expr old, Expr now) {
    String clause() {
        return SchemaPrinter.option(name, now);
    }

    String oldText() {
        return old == null ? "" : OptionComparison.scalar(name, old);
    }

    String newText() {
        return OptionComparison.scalar(name, now);
    }

    Map<String, String> oldEntries() {
        return OptionComparison.entries(name, old);
    }

    Map<String, String> newEntries() {
        return OptionComparison.entries(name, now);
    }
}
