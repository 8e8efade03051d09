package cqm.ide.completion;

import cqm.parse.grammar.ExpectedName;
import cqm.parse.partial.Word;
import cqm.syntax.names.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Suggests the keywords that the grammar allows at the cursor, in the upper or lower case that the user is typing. */
final class KeywordSuggestions {
    private static final Set<String> OF_THE_MODEL =
            Set.of("ENTITY", "RELATIONSHIP", "QUERY", "WRITE", "WORKFLOW", "EXTENDS", "ONE", "MANY");
    /** The most common keywords, in the order in which they are offered. All others follow them. */
    private static final List<String> USUAL = List.of(
            "SELECT",
            "FROM",
            "WHERE",
            "AND",
            "ORDER BY",
            "LIMIT",
            "INSERT INTO",
            "UPDATE",
            "DELETE",
            "CREATE",
            "TABLE",
            "SET",
            "VALUES",
            "PRIMARY KEY",
            "WITH",
            "DESC",
            "ASC",
            "IN");

    private KeywordSuggestions() {}

    static List<Suggestion> of(CompletionRequest request) {
        String sample = request.cursor().before().stream()
                .map(Word::text)
                .filter(word -> Identifiers.isReserved(word))
                .findFirst()
                .orElse("A");
        boolean lower = Character.isLowerCase(sample.charAt(0));
        boolean inHeader = request.cursor().previous(2).is("query");
        // After a dot only a name makes sense, and a type's name is not a keyword.
        boolean namesOnly = request.cursor().previous(1).is(".");
        return request.cursor().keywords().stream()
                .filter(keyword -> !namesOnly
                        && !(keyword.equals("SET") && request.cursor().slots().contains(ExpectedName.TYPE)))
                .sorted(Comparator.comparingInt(
                        keyword -> USUAL.contains(keyword) ? USUAL.indexOf(keyword) : USUAL.size()))
                .map(keyword -> OF_THE_MODEL.contains(keyword) || inHeader ? keyword.toLowerCase(Locale.ROOT) : keyword)
                .map(keyword -> Suggestion.of(Suggestion.Kind.KEYWORD, keyword, "")
                        .inserting(lower ? keyword.toLowerCase(Locale.ROOT) : keyword))
                .toList();
    }
}
