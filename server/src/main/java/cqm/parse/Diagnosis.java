package cqm.parse;

import static cqm.grammar.CqmLexer.*;

import cqm.syntax.FactKind;
import cqm.syntax.Identifiers;
import cqm.syntax.Language;
import cqm.syntax.SyntaxError;
import cqm.text.Prose;
import cqm.text.Span;
import cqm.text.Spelling;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Says why a statement does not parse. It tries small repairs first, since one that works names the cause. */
final class Diagnosis {
    private static final int MOST_LISTED = 7;

    private final Tree tree;
    private final List<Token> tokens;
    private final Language language;
    /** The index of the first token that no statement could have; the number of tokens if it stops too early. */
    private int failure;

    private Prefix beforeFailure;
    private Prefix beforePrevious;

    Diagnosis(Tree tree, List<Token> tokens, Language language) {
        this.tree = tree;
        this.tokens = tokens;
        this.language = language;
        beforeFailure = Prefix.empty(language);
        beforePrevious = beforeFailure;
        for (; failure < tokens.size(); failure++) {
            Prefix next = beforeFailure.then(type(failure));
            if (!next.isViable()) {
                break;
            }
            beforePrevious = beforeFailure;
            beforeFailure = next;
        }
        // A vendor's statement may start with any word. If it is none of those, that word is at fault.
        if (failure == 1 && type(0) == IDENT) {
            failure = 0;
            beforeFailure = beforePrevious;
        }
    }

    SyntaxError explain() {
        return Stream.<Supplier<@Nullable SyntaxError>>of(
                        this::unclosedQuote,
                        this::strayCharacter,
                        this::misplacedModel,
                        () -> reservedWord(failure, beforeFailure),
                        () -> reservedWord(failure - 1, beforePrevious),
                        () -> misspelling(failure, beforeFailure),
                        () -> misspelling(failure - 1, beforePrevious),
                        this::extraComma,
                        this::gluedMinus,
                        () -> missingMark(COMMA),
                        () -> missingMark(RPAREN),
                        () -> missingMark(RBRACE))
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(this::unexpected);
    }

    private @Nullable SyntaxError unclosedQuote() {
        for (Token token : tokens) {
            if (token.getType() == UNCLOSED) {
                String opening = token.getText().substring(0, token.getText().matches("\\$\\$.*|/\\*") ? 2 : 1);
                return SyntaxError.of(tree.span(token), "This `" + opening + "` is never closed.")
                        .withHelp(
                                switch (opening) {
                                    case "'" ->
                                        "Look for a missing quote on this line. A quote within text is written twice: 'it''s'.";
                                    case "/*" -> "End the comment with `*/`.";
                                    default -> "Add the closing `" + opening + "`.";
                                });
            }
        }
        return null;
    }

    private @Nullable SyntaxError strayCharacter() {
        if (type(failure) != STRAY) {
            return null;
        }
        Span span = tree.span(tokens.get(failure));
        int stray = tree.text().codePointAt(span.start());
        String code = String.format(Locale.ROOT, "U+%04X", stray);
        if (Character.isSpaceChar(stray)
                || Character.isISOControl(stray)
                || Character.getType(stray) == Character.FORMAT) {
            return SyntaxError.of(
                            span,
                            "An invisible character (" + code + ") is here, which Cassandra does not take for a space.")
                    .withRepair("Change to a plain space", span, " ");
        }
        SyntaxError error =
                SyntaxError.of(span, "Unexpected character " + Character.toString(stray) + " (" + code + ").");
        int kind = Character.getType(stray);
        if (kind == Character.INITIAL_QUOTE_PUNCTUATION || kind == Character.FINAL_QUOTE_PUNCTUATION || stray == '`') {
            return error.withHelp("Text goes in straight single quotes, and a name in straight double quotes.");
        }
        if (stray == '#') {
            return error.withHelp("A comment starts with `--` or `//`.");
        }
        return Character.isLetter(stray)
                ? error.withHelp("A name with letters other than a to z goes in double quotes.")
                : error;
    }

    private @Nullable SyntaxError misplacedModel() {
        if (language == Language.CQM || failure == tokens.size()) {
            return null;
        }
        Span span = tree.span(tokens.get(failure));
        if (failure == 0
                && tokens.stream().anyMatch(token -> token.getType() == LBRACE)
                && Prefix.empty(Language.CQM).then(type(0)).isViable()) {
            return SyntaxError.of(span, "A model's declarations are not CQL.").withHelp("Keep them in a .cqm file.");
        }
        return type(failure) == FACT && FactKind.named(span.in(tree.text()).split("\\W", 3)[1]) != null
                ? SyntaxError.of(span, "In plain CQL a fact goes in a comment.").withHelp("Put `--` before it.")
                : null;
    }

    /** Its repair quotes each reserved word that stands in the way, since a column is often named twice. */
    private @Nullable SyntaxError reservedWord(int index, Prefix before) {
        if (index < 0
                || !Tokens.isReserved(type(index))
                || !before.then(IDENT).then(type(index + 1)).isViable()) {
            return null;
        }
        List<TextEdit> quotes = new ArrayList<>();
        Prefix prefix = before;
        for (int i = index; i <= tokens.size() && prefix.isViable(); i++) {
            Prefix next = prefix.then(type(i));
            if (Tokens.isReserved(type(i)) && (i == index || !next.isViable())) {
                Span word = tree.span(tokens.get(i));
                quotes.add(new TextEdit(word, Identifiers.quote(Identifiers.valueOf(word.in(tree.text())))));
                next = prefix.then(QUOTED);
            }
            prefix = next;
        }
        if (!prefix.isViable()) {
            return null;
        }
        TextEdit first = quotes.get(0);
        TextEdit all = TextEdit.between(tree.text(), TextEdit.applyAll(quotes, tree.text()));
        return SyntaxError.of(
                        first.span(),
                        "`" + first.span().in(tree.text())
                                + "` is a reserved word, so it cannot be a name as it stands.")
                .withHelp("Write it in double quotes wherever it is used, or choose another name.")
                .withRepair("Change to " + first.replacement(), all.span(), all.replacement());
    }

    private @Nullable SyntaxError misspelling(int index, Prefix before) {
        if (index < 0 || !Tokens.isWord(type(index))) {
            return null;
        }
        Map<String, Integer> keywords = new LinkedHashMap<>();
        Expectation.after(before).keywords().forEach(keyword -> keywords.put(spelled(keyword), keyword));
        String typed = tokens.get(index).getText();
        String meant = Spelling.closest(typed, keywords.keySet());
        if (meant == null) {
            return null;
        }
        Span span = tree.span(tokens.get(index));
        String cased = Character.isLowerCase(typed.charAt(0)) ? meant.toLowerCase(Locale.ROOT) : meant;
        SyntaxError error =
                SyntaxError.of(span, "Unexpected `" + typed + "`.").withHelp("Did you mean `" + cased + "`?");
        if (completes(before.then(Objects.requireNonNull(keywords.get(meant))), index + 1)) {
            return error.withRepair("Change to " + cased, span, cased);
        }
        // A first word can only be a keyword, whatever else is wrong.
        return failure == 0 ? error : null;
    }

    private @Nullable SyntaxError extraComma() {
        if (failure == 0 || type(failure - 1) != COMMA || !completes(beforePrevious, failure)) {
            return null;
        }
        Span comma = tree.span(tokens.get(failure - 1));
        return SyntaxError.of(comma, "Nothing follows this comma.").withRepair("Remove the comma", comma, "");
    }

    private @Nullable SyntaxError gluedMinus() {
        if (failure == 0
                || (type(failure) != INTEGER && type(failure) != FLOAT)
                || !tokens.get(failure).getText().startsWith("-")
                || !completes(beforeFailure.then(MINUS), failure)) {
            return null;
        }
        Span number = tree.span(tokens.get(failure));
        return SyntaxError.of(number, "This is read as a negative number, with no operator before it.")
                .withHelp("To subtract, put a space after the minus. For another value, put a comma before it.");
    }

    private @Nullable SyntaxError missingMark(int mark) {
        if (failure == 0
                || !Expectation.after(beforeFailure).marks().contains(mark)
                || !completes(beforeFailure.then(mark), failure)) {
            return null;
        }
        Span previous = previousSpan();
        boolean unended = failure == tokens.size() && tree.isInterrupted();
        String inserted = mark == RBRACE ? "\n}" : spelled(mark) + (unended ? ";" : "");
        return SyntaxError.of(previous, "Expected `" + spelled(mark) + "` after this.")
                .withRepair("Insert " + spelled(mark), Span.at(previous.end()), inserted);
    }

    private SyntaxError unexpected() {
        String expected = expected();
        if (type(failure) == EOF || type(failure) == NEWLINE) {
            String what = type(failure) == EOF ? "statement" : "line";
            return SyntaxError.of(previousSpan(), "The " + what + " is not finished: expected " + expected + ".");
        }
        Span span = tree.span(tokens.get(failure));
        String found = span.length() > 40 || (Tokens.spelling(type(failure)) == null && type(failure) != IDENT)
                ? "this"
                : "`" + span.in(tree.text()) + "`";
        SyntaxError error = SyntaxError.of(span, "Expected " + expected + ", not " + found + ".");
        return failure > 0 && type(failure - 1) == FACT && Tokens.isWord(type(failure))
                ? error.withHelp("A member's facts come after its type, on the same line.")
                : error;
    }

    private String expected() {
        if (failure == 0) {
            return language == Language.CQM ? "a declaration or a statement" : "a statement";
        }
        Expectation next = Expectation.after(beforeFailure);
        Set<String> choices = new LinkedHashSet<>();
        if (next.slots().contains(Slot.SELECTED_COLUMN)) {
            return "a column or `*`";
        } else if (next.slots().contains(Slot.FUNCTION) && next.slots().contains(Slot.VALUE)) {
            return "a value";
        }
        next.slots().forEach(slot -> choices.add(slot.noun()));
        // Every value may go on with arithmetic or a field, which is seldom what was meant.
        Stream.concat(
                        next.marks().stream()
                                .filter(mark -> mark != DOT && mark != LBRACKET && (mark < PLUS || mark > PERCENT)),
                        next.keywords().stream())
                .forEach(type -> choices.add("`" + spelled(type) + "`"));
        List<String> listed =
                new ArrayList<>(choices.stream().limit(MOST_LISTED).toList());
        if (next.canEnd()) {
            listed.add("the end of the statement");
        } else if (listed.isEmpty() || choices.size() > MOST_LISTED) {
            listed.add(listed.isEmpty() ? "more" : "the like");
        }
        return Prose.or(listed);
    }

    private boolean completes(Prefix start, int from) {
        Prefix prefix = start;
        for (int i = from; i <= tokens.size() && prefix.isViable(); i++) {
            prefix = prefix.then(type(i));
        }
        return prefix.isViable();
    }

    private Span previousSpan() {
        return tree.span(tokens.get(Math.max(0, type(failure - 1) == NEWLINE ? failure - 2 : failure - 1)));
    }

    private static String spelled(int type) {
        return Objects.requireNonNull(Tokens.spelling(type));
    }

    private int type(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).getType() : EOF;
    }
}
