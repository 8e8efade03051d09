package cqm.syntax.source;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two languages that cqm parses: plain CQL, and the modelling language of {@code .cqm} files. */
public enum Language {
    CQL,
    /** CQL plus the model's declarations. */
    CQM;

    /** The language of a file, by its extension; null for other files. */
    public static @Nullable Language ofFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".cqm") ? CQM : lower.endsWith(".cql") ? CQL : null;
    }
}
