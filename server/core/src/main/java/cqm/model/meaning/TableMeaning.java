package cqm.model.meaning;

import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which rows a model's table holds, and what its columns store. Two tables with the same columns can differ in this, for
 * example in the number of shards. All parts are text in a normal form, so that a meaning that is read back from a cluster
 * can be compared with one that comes from a model.
 *
 * @param types the entities and relationships that a row is made of, as in {@code Order JOIN Refund}
 * @param conditions the join conditions and literal filters, sorted
 * @param sources by column name, what the column stores; one that stores the member of the same name is left out
 */
public record TableMeaning(String types, List<String> conditions, Map<String, String> sources) {
    /** The source of a written column that matches nothing in the model. */
    static final String UNKNOWN = "?";

    private static final Pattern WORD = Pattern.compile("\\w+");

    /** What the column stores, such as {@code hash(id, 8)}; null if the application fills it in its own way. */
    public @Nullable String sourceOf(String column) {
        String source = sources.getOrDefault(column, spell(column));
        return source.equals(UNKNOWN) ? null : source;
    }

    /** The rows that it holds, as in {@code Order WHERE status = 'open'}. */
    public String rows() {
        return conditions.isEmpty() ? types : types + " WHERE " + String.join(" AND ", conditions);
    }

    /** Quotes a name that could otherwise be taken for punctuation in a record. */
    static String spell(String name) {
        return WORD.matcher(name).matches() ? name : Identifiers.quote(name);
    }
}
