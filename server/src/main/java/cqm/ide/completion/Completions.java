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
    /** Above this many, those that do not match what is typed are left out. */
    private static final int UNFILTERED = 60;

    private static final int MOST = 500;

    /** {@code isCut} asks the editor to come back after the next key. */
    public record Result(Span replaced, List<Suggestion> suggestions, boolean isCut) {}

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
            return within.text().startsWith("'") ? Options.inString(request, within) : FactSuggestions.within(request);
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
        return result(cursor.typed(), request.typed(), all, file.text().startsWith("\"", offset));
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

    private static Result result(Span replaced, String typed, List<Suggestion> all, boolean quoteFollows) {
        boolean inQuotes = typed.startsWith("\"");
        String letters = inQuotes ? typed.substring(1) : typed;
        Set<String> seen = new HashSet<>();
        List<Suggestion> kept = new ArrayList<>();
        for (Suggestion suggestion : all) {
            if ((all.size() <= UNFILTERED || matches(letters, suggestion.filter()))
                    && seen.add(suggestion.kind() + suggestion.label())) {
                kept.add(inQuotes ? suggestion.filteredBy('"' + suggestion.filter()) : suggestion);
            }
        }
        // The editor has already closed the quote, and the suggestion brings its own.
        Span span = inQuotes && quoteFollows ? new Span(replaced.start(), replaced.end() + 1) : replaced;
        return new Result(span, kept.subList(0, Math.min(MOST, kept.size())), kept.size() > MOST);
    }

    /** The letters in order, the first at the start of a word, as editors match. */
    private static boolean matches(String typed, String candidate) {
        int matched = 0;
        for (int i = 0; i < candidate.length() && matched < typed.length(); i++) {
            char letter = candidate.charAt(i);
            boolean startsWord =
                    i == 0 || Character.isUpperCase(letter) || !Character.isLetter(candidate.charAt(i - 1));
            if ((matched > 0 || startsWord)
                    && Character.toLowerCase(letter) == Character.toLowerCase(typed.charAt(matched))) {
                matched++;
            }
        }
        return matched == typed.length();
    }
}
