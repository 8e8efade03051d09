package cqm.ide.completion;

import cqm.syntax.names.Identifiers;
import cqm.text.Lines;
import cqm.text.Prose;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the completion list.
 *
 * @param text what is inserted
 * @param snippet inserted instead where the editor has tab stops
 * @param filter what typing is matched against
 */
public record Suggestion(
        Kind kind,
        String label,
        String text,
        @Nullable String snippet,
        String filter,
        String detail,
        String documentation) {
    public enum Kind {
        KEYWORD,
        KEYSPACE,
        TABLE,
        COLUMN,
        TYPE,
        USER_TYPE,
        FUNCTION,
        OPTION,
        VALUE,
        ENTITY,
        QUERY,
        FACT,
        SNIPPET,
        /** The word at the cursor, offered so that accepting the first suggestion does not replace it. */
        AS_TYPED
    }

    static Suggestion of(Kind kind, String text, String detail) {
        return new Suggestion(kind, text, text, null, text, detail, "");
    }

    /** A name, quoted where CQL needs that. It is found by its letters either way. */
    static Suggestion name(Kind kind, String name, String detail) {
        String quoted = Identifiers.quote(name);
        return new Suggestion(kind, name, quoted, null, name, detail, "");
    }

    Suggestion inserting(String other) {
        return new Suggestion(kind, label, other, snippet, filter, detail, documentation);
    }

    /** The same suggestion in the user's own upper and lower case, so that accepting it changes nothing. */
    Suggestion spelled(String word) {
        return new Suggestion(kind, word, word, null, word, detail, documentation);
    }

    Suggestion expanding(String template) {
        return new Suggestion(kind, label, text, template, filter, detail, documentation);
    }

    Suggestion filteredBy(String typed) {
        return new Suggestion(kind, label, text, snippet, typed, detail, documentation);
    }

    Suggestion documented(String words) {
        return new Suggestion(kind, label, text, snippet, filter, detail, words);
    }

    /** With a description of cqm's own, whose backticks would show, since documentation is sent as plain text. */
    Suggestion described(String message) {
        return documented(Prose.plain(message));
    }

    /** False if it would end the program's string that it goes into. Tab stops are the editor's, and do not count. */
    boolean fits(Lines lines) {
        return lines.canHold(text)
                && (snippet == null
                        || lines.canHold(
                                snippet.replace("$", "").replace("{", "").replace("}", "")));
    }

    /** Text that must stay as it is inside a snippet. */
    static String literal(String text) {
        return text.replaceAll("[\\\\$}]", "\\\\$0");
    }
}
