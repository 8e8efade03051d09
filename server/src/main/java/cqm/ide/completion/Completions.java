package cqm.ide.completion;

import cqm.analysis.Analysis;
import cqm.parse.Cursor;
import cqm.parse.Slot;
import cqm.parse.SourceFile;
import cqm.parse.Word;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What to offer at a place in a file, best first. */
public final class Completions {
    private static final int MOST = 500;

    /** The suggestions depend on every letter that has been typed, so an editor must ask again after the next. */
    public record Result(Span replaced, List<Suggestion> suggestions) {}

    private Completions() {}

    public static Result at(Analysis analysis, SourceFile file, int offset) {
        Cursor cursor = Cursor.at(file, offset);
        Request request = new Request(
                cursor,
                cursor.typed().in(file.text()),
                analysis.context(file.id(), cursor.index()),
                analysis.model(file.id()));
        Word within = cursor.within();
        if (within != null) {
            return within.text().startsWith("'")
                    ? Options.inString(request, within)
                    : narrowed(FactSuggestions.within(request), request, file);
        }
        List<Suggestion> all = new ArrayList<>(Snippets.of(request));
        List<Suggestion> last = new ArrayList<>();
        for (Slot slot : cursor.slots()) {
            boolean secondary = slot == Slot.FUNCTION
                    || slot == Slot.FACT
                    || slot == Slot.AGGREGATE
                    || slot == Slot.NEW_OBJECT
                    || (slot == Slot.TYPE && cursor.slots().contains(Slot.FUNCTION));
            (secondary ? last : all).addAll(suggestions(slot, request));
        }
        all.addAll(Keywords.of(request));
        all.addAll(last);
        all.removeIf(suggestion -> !suggestion.fits(file.lines()));
        return narrowed(new Result(cursor.typed(), all), request, file);
    }

    private static List<Suggestion> suggestions(Slot slot, Request request) {
        return switch (slot) {
            case KEYSPACE, TABLE, VIEW, INDEX, USER_TYPE, USER_FUNCTION, NEW_OBJECT, TYPE, FUNCTION ->
                new SchemaNames(request).of(slot);
            case SELECTED_COLUMN,
                    RESTRICTED_COLUMN,
                    ORDERED_COLUMN,
                    INSERTED_COLUMN,
                    CHANGED_COLUMN,
                    KEY_COLUMN,
                    CLUSTERING_COLUMN,
                    COLUMN,
                    FIELD -> new Columns(request).of(slot);
            case ENTITY, PATH, MEMBER, STEP, USED_TABLE, AGGREGATE, BUCKET -> new ModelNames(request).of(slot);
            case OPTION -> Options.names(request);
            case OPTION_VALUE -> Options.values(request);
            case FACT -> request.typed().isEmpty() ? FactSuggestions.names(request) : List.of();
            case VALUE ->
                isSelector(request.cursor()) || !request.isOnData()
                        ? List.of()
                        : List.of(Suggestion.of(Suggestion.Kind.VALUE, "?", "bind marker"));
            case NEW_NAME -> List.of();
        };
    }

    /** A bind marker parses there, but a column is what is meant. */
    private static boolean isSelector(Cursor cursor) {
        return cursor.slots().contains(Slot.SELECTED_COLUMN) || cursor.slots().contains(Slot.ORDERED_COLUMN);
    }

    /** Keeps the suggestions that suit the text which they would replace. */
    private static Result narrowed(Result offered, Request request, SourceFile file) {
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
