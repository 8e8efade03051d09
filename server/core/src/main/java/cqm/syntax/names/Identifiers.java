package cqm.syntax.names;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Quotes and unquotes CQL names and strings, and lists the reserved words. */
public final class Identifiers {
    public static final Set<String> RESERVED = Set.of("""
            add allow alter and apply asc authorize batch begin by columnfamily create delete desc describe drop
            entries execute false from full grant if in index infinity insert into is keyspace limit materialized
            modify nan norecursive not null of on or order primary rename revoke schema select set table to token true
            truncate unlogged update use using view where with""".split("\\s+"));
    private static final Pattern PLAIN = Pattern.compile("[a-z][a-z0-9_]*");

    private Identifiers() {}

    public static boolean isReserved(String word) {
        return RESERVED.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Returns the name as Cassandra stores it: in lower case unless it is quoted. A placeholder keeps its case. */
    public static String valueOf(String written) {
        if (written.startsWith("\"")) {
            return written.substring(1, written.length() - 1).replace("\"\"", "\"");
        }
        return Placeholders.occurIn(written) ? written : written.toLowerCase(Locale.ROOT);
    }

    /** The name as CQL, quoted only where it has to be. */
    public static String quote(String name) {
        boolean plain = (PLAIN.matcher(name).matches() && !RESERVED.contains(name)) || Placeholders.formName(name);
        return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    /** The name as a message shows it: as CQL, in backticks. */
    public static String code(String name) {
        return '`' + quote(name) + '`';
    }

    /** The text as a CQL string literal. */
    public static String string(String text) {
        return '\'' + text.replace("'", "''") + '\'';
    }
}
