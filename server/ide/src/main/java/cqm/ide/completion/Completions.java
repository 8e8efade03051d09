package cqm.ide.completion;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.parse.grammar.ExpectedName;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.Word;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Code completion: gathers the suggestions for a place in a file, best first. */
public final class Completions {
    private static final int MOST = 500;

    /** The suggestions depend on every letter that has been typed, so an editor must ask again after the next. */
    public record Result(Span replaced, List<Suggestion> suggestions) {}

    private Completions() {}

    public static Result at(Analysis analysis, SourceFile file, int offset) {
        CursorContext cursor = CursorContext.at(file, offset);
        CompletionRequest request = new CompletionRequest(
                cursor,
                cursor.typed().in(file.text()),
                analysis.context(file.id(), cursor.index()),
                analysis.model(file.id()));
        Word within = cursor.within();
        if (within != null) {
            return within.text().startsWith("'")
                    ? OptionSuggestions.inString(request, within)
                    : narrowed(FactSuggestions.within(request), request, file);
        }
        List<Suggestion> all = new ArrayList<>(SnippetSuggestions.of(request));
        List<Suggestion> last = new ArrayList<>();
        for (ExpectedName slot : cursor.slots()) {
            boolean secondary = slot == ExpectedName.FUNCTION
                    || slot == ExpectedName.FACT
                    || slot == ExpectedName.AGGREGATE
                    || slot == ExpectedName.NEW_OBJECT
                    || (slot == ExpectedName.TYPE && cursor.slots().contains(ExpectedName.FUNCTION));
            (secondary ? last : all).addAll(suggestions(slot, request));
        }
        all.addAll(KeywordSuggestions.of(request));
        all.addAll(last);
        all.removeIf(suggestion -> !suggestion.fits(file.lines()));
        return narrowed(new Result(cursor.typed(), all), request, file);
    }

    private static List<Suggestion> suggestions(ExpectedName slot, CompletionRequest request) {
        return switch (slot) {
            case KEYSPACE, TABLE, VIEW, INDEX, USER_TYPE, USER_FUNCTION, NEW_OBJECT, TYPE, FUNCTION ->
                new SchemaSuggestions(request).of(slot);
            case SELECTED_COLUMN,
                    RESTRICTED_COLUMN,
                    ORDERED_COLUMN,
                    INSERTED_COLUMN,
                    CHANGED_COLUMN,
                    KEY_COLUMN,
                    CLUSTERING_COLUMN,
                    COLUMN,
                    FIELD -> new ColumnSuggestions(request).of(slot);
            case ENTITY, PATH, MEMBER, STEP, USED_TABLE, AGGREGATE, BUCKET -> new ModelSuggestions(request).of(slot);
            case OPTION -> OptionSuggestions.names(request);
            case OPTION_VALUE -> OptionSuggestions.values(request);
            case FACT -> request.typed().isEmpty() ? FactSuggestions.names(request) : List.of();
            case VALUE ->
                isSelector(request.cursor()) || !request.isOnData()
                        ? List.of()
                        : List.of(Suggestion.of(Suggestion.Kind.VALUE, "?", "bind marker"));
            case NEW_NAME -> List.of();
        };
    }

    /** A bind marker parses there, but a column is what is meant. */
    private static boolean isSelector(CursorContext cursor) {
        return cursor.slots().contains(ExpectedName.SELECTED_COLUMN)
                || cursor.slots().contains(ExpectedName.ORDERED_COLUMN);
    }

    /** Keeps the suggestions that suit the text which they would replace. */
    private static Result narrowed(Result offered, CompletionRequest request, SourceFile file) {
        Span typed = offered.replaced();
        String word = typed.in(file.text());
        boolean inQuotes = word.startsWith("\"");
        Set<String> seen = new HashSet<>();
        List<Suggestion> distinct = offered.suggestions().stream()
                .filter(suggestion -> seen.add(suggestion.kind() + suggestion.label()))
                .map(suggestion -> inQuotes ? suggestion.filteredBy('"' + suggestion.filter()) : suggestion)
                .toList();
        List<Suggestion> kept = new TypedWord(word, request).narrow(distinct);
        // The editor has already closed the quote, and the suggestion brings its own.
        boolean replacesQuote = inQuotes && file.text().startsWith("\"", typed.end());
        return new Result(
                replacesQuote ? new Span(typed.start(), typed.end() + 1) : typed,
                kept.subList(0, Math.min(MOST, kept.size())));
    }
}
