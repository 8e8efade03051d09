package cqm.ide.completion;

import cqm.ide.completion.Suggestion.Kind;
import cqm.parse.grammar.ExpectedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Narrows the suggestions to those for the word at the cursor, and keeps that word safe. Many editors accept the first
 * suggestion when the user presses Enter to start a new line. So wherever the word may already be what the user means,
 * the first suggestion is the word itself, or there is none at all.
 */
final class TypedWord {
    private final String word;
    private final boolean mayBeNew;

    TypedWord(String word, CompletionRequest request) {
        this.word = word;
        this.mayBeNew = !word.isEmpty()
                && request.cursor().slots().stream().anyMatch(slot -> takesNewName(slot, word, request));
    }

    /** True if the slot may hold a name that cqm does not know yet, because it is declared here or will be later. */
    private static boolean takesNewName(ExpectedName slot, String word, CompletionRequest request) {
        Set<ExpectedName> slots = request.cursor().slots();
        return switch (slot) {
            case NEW_NAME, NEW_OBJECT, KEYSPACE, TABLE, VIEW, INDEX, USER_TYPE, USER_FUNCTION -> true;
            case PATH, MEMBER, STEP, USED_TABLE, AGGREGATE -> true;
            // Where a member's type stands, a capital letter tells an entity from the start of a CQL type.
            case ENTITY -> !slots.contains(ExpectedName.TYPE) || Character.isUpperCase(word.charAt(0));
            case TYPE, FUNCTION, OPTION, OPTION_VALUE, VALUE, BUCKET, FACT -> false;
            // The other slots take columns, and those of a table that cqm knows are all declared already.
            default -> request.table() == null;
        };
    }

    /** The suggestions to show, best first. */
    List<Suggestion> narrow(List<Suggestion> all) {
        if (word.isEmpty()) {
            return all;
        }
        List<Suggestion> matching =
                all.stream().filter(each -> matches(each.filter())).toList();
        if (word.startsWith("\"") || word.startsWith("'")) {
            // The closing quote is still to come, so no line ends here.
            return matching;
        }
        Suggestion known =
                matching.stream().filter(this::startsWithWord).findFirst().orElse(null);
        if (known != null) {
            return after(
                    known.snippet() == null && known.label().equalsIgnoreCase(word) ? known.spelled(word) : asTyped(),
                    matching.stream().filter(this::goesFurther).toList());
        }
        List<Suggestion> longer = matching.stream().filter(this::hasPrefix).toList();
        boolean isUnfinished = !mayBeNew && !longer.isEmpty() && longer.stream().noneMatch(TypedWord::isDeclaredType);
        if (!isUnfinished) {
            return after(asTyped(), matching);
        }
        List<Suggestion> ranked = new ArrayList<>(longer);
        matching.stream().filter(each -> !hasPrefix(each)).forEach(ranked::add);
        return ranked;
    }

    /** With no other choice the list stays closed, so that Enter starts a new line. */
    private static List<Suggestion> after(Suggestion first, List<Suggestion> others) {
        List<Suggestion> all = new ArrayList<>(others);
        if (!all.isEmpty()) {
            all.add(0, first);
        }
        return all;
    }

    private Suggestion asTyped() {
        return Suggestion.of(Kind.AS_TYPED, word, "as typed");
    }

    private static boolean isDeclaredType(Suggestion suggestion) {
        return suggestion.kind() == Kind.ENTITY || suggestion.kind() == Kind.USER_TYPE;
    }

    /** True if the word is all of the suggestion's first word, as {@code order} is of {@code ORDER BY}. */
    private boolean startsWithWord(Suggestion suggestion) {
        String first = suggestion.text().split(" ", 2)[0];
        return suggestion.kind() == Kind.ENTITY ? first.equals(word) : first.equalsIgnoreCase(word);
    }

    /** True for a longer name, and for the template of a word that never ends a line, such as {@code set<...>}. */
    private boolean goesFurther(Suggestion suggestion) {
        return startsWithWord(suggestion)
                ? suggestion.snippet() != null && suggestion.label().equalsIgnoreCase(word)
                : hasPrefix(suggestion);
    }

    private boolean hasPrefix(Suggestion suggestion) {
        return suggestion.filter().regionMatches(true, 0, word, 0, word.length());
    }

    private boolean matches(String candidate) {
        return mayBeNew ? matchesByParts(candidate) : matchesLoosely(candidate);
    }

    /** The letters come in order, and the first starts a part of the name: {@code tstamp} finds {@code timestamp}. */
    private boolean matchesLoosely(String candidate) {
        int matched = 0;
        for (int at = 0; at < candidate.length() && matched < word.length(); at++) {
            if ((matched > 0 || startsPart(candidate, at)) && word.regionMatches(true, matched, candidate, at, 1)) {
                matched++;
            }
        }
        return matched == word.length();
    }

    /**
     * Each letter follows the one before it, or starts a later part of the name: {@code vbu} finds
     * {@code videos_by_uploader}, but {@code Team} does not find {@code timestamp}.
     */
    private boolean matchesByParts(String candidate) {
        // The letters so far can be matched so that they end just before each index that is true here.
        boolean[] endsAt = new boolean[candidate.length() + 1];
        endsAt[0] = true;
        boolean found = true;
        for (int letter = 0; letter < word.length() && found; letter++) {
            boolean[] next = new boolean[endsAt.length];
            boolean endsEarlier = false;
            found = false;
            for (int at = 0; at < candidate.length(); at++) {
                endsEarlier |= endsAt[at];
                next[at + 1] = (endsAt[at] || (endsEarlier && startsPart(candidate, at)))
                        && word.regionMatches(true, letter, candidate, at, 1);
                found |= next[at + 1];
            }
            endsAt = next;
        }
        return found;
    }

    private static boolean startsPart(String name, int at) {
        char letter = name.charAt(at);
        return at == 0
                || !Character.isLetter(letter)
                || !Character.isLetter(name.charAt(at - 1))
                || (Character.isUpperCase(letter) && Character.isLowerCase(name.charAt(at - 1)));
    }
}
