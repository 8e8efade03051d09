package cqm.parse.recovery;

import static cqm.grammar.CqmLexer.*;

import cqm.parse.grammar.ExpectedTokens;
import cqm.parse.grammar.GrammarWalker;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.SyntaxError;
import cqm.text.Span;
import cqm.text.Spelling;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Tries small edits on a statement that does not parse. An edit that makes it parse gives the error and its fix. */
final class TokenRepairs {
    private static final Set<Integer> CLAUSE_STARTS =
            Set.of(SET, WHERE, IF, USING, GROUP, PARTITION, BUCKET, ORDER, PER, LIMIT, ALLOW, JOIN);
    /** The most clauses that a misplaced clause is moved past. No valid statement needs more. */
    private static final int MOST_CLAUSES = 6;

    private final ParseFailure failure;
    private final int at;

    TokenRepairs(ParseFailure failure) {
        this.failure = failure;
        this.at = failure.at;
    }

    /** Returns the error for the most likely edit that works, or null if none works. */
    @Nullable
    SyntaxError first() {
        return Stream.<Supplier<@Nullable SyntaxError>>of(
                        this::lateClause,
                        () -> reservedWord(at, failure.before),
                        () -> reservedWord(at - 1, failure.beforePrevious),
                        () -> misspelling(at, failure.before),
                        () -> misspelling(at - 1, failure.beforePrevious),
                        this::extraComma,
                        this::gluedMinus,
                        () -> missingMark(COMMA),
                        () -> missingMark(RPAREN),
                        () -> missingMark(RBRACE),
                        () -> wrongSeparator(COMMA, AND),
                        () -> wrongSeparator(AND, COMMA),
                        () -> wrongSeparator(WITH, AND),
                        () -> extraMark(EQ),
                        () -> extraMark(STAR),
                        this::missingKeyword)
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Detects clauses that come too late, such as {@code ORDER BY} after {@code LIMIT}. */
    private @Nullable SyntaxError lateClause() {
        if (!startsClause(at)) {
            return null;
        }
        int[] ends = IntStream.rangeClosed(at + 1, failure.tokens.size())
                .filter(this::endsClause)
                .limit(MOST_CLAUSES)
                .toArray();
        int[] places = IntStream.iterate(at - 1, index -> index > 0, index -> index - 1)
                .filter(this::startsClause)
                .limit(MOST_CLAUSES)
                .toArray();
        for (int place : places) {
            GrammarWalker start = failure.read(GrammarWalker.empty(failure.language), 0, place);
            for (int end : ends) {
                if (failure.completes(failure.read(failure.read(start, at, end), place, at), end)) {
                    return moved(place, end);
                }
            }
        }
        return null;
    }

    private SyntaxError moved(int place, int end) {
        Span passed = failure.span(place).to(failure.span(at - 1));
        Span late = failure.span(at).to(failure.span(end - 1));
        String gap = gapBefore().isEmpty() ? " " : gapBefore();
        return SyntaxError.of(failure.span(at), "`" + clause(at) + "` must come before `" + clause(place) + "`.")
                .withRepair(
                        "Move " + clause(at) + " before " + clause(place),
                        passed.to(late),
                        late.in(failure.tree.text()) + gap + passed.in(failure.tree.text()));
    }

    private String clause(int start) {
        int words = failure.type(start) == PER ? 3 : Set.of(BY, FILTERING).contains(failure.type(start + 1)) ? 2 : 1;
        return IntStream.range(start, start + words).mapToObj(failure::text).collect(Collectors.joining(" "));
    }

    private boolean endsClause(int index) {
        boolean closesQuery = failure.type(index) == RBRACE && index == failure.tokens.size() - 1;
        return closesQuery || failure.type(index) == SEMICOLON || index == failure.tokens.size() || startsClause(index);
    }

    private boolean startsClause(int index) {
        return CLAUSE_STARTS.contains(failure.type(index))
                && failure.type(index - 1) != PER
                && failure.type(index - 1) != PARTITION
                && (TokenKinds.isReserved(failure.type(index)) || !isOperator(failure.type(index + 1)));
    }

    /** True for a token which shows that the word before it, such as {@code bucket}, is a column and not a keyword. */
    private static boolean isOperator(int type) {
        return Set.of(EQ, LT, LE, GT, GE, IN, COMMA, RPAREN).contains(type);
    }

    /** Detects a reserved word used as a name. The fix quotes every such word, since a column is often named twice. */
    private @Nullable SyntaxError reservedWord(int index, GrammarWalker before) {
        if (index < 0
                || !TokenKinds.isReserved(failure.type(index))
                || !before.then(IDENT).then(failure.type(index + 1)).isViable()) {
            return null;
        }
        List<TextEdit> quotes = new ArrayList<>();
        GrammarWalker prefix = before;
        for (int i = index; i <= failure.tokens.size() && prefix.isViable(); i++) {
            GrammarWalker next = prefix.then(failure.type(i));
            if (TokenKinds.isReserved(failure.type(i)) && (i == index || !next.isViable())) {
                Span word = failure.span(i);
                quotes.add(new TextEdit(word, Identifiers.quote(Identifiers.valueOf(word.in(failure.tree.text())))));
                next = prefix.then(QUOTED);
            }
            prefix = next;
        }
        if (!prefix.isViable()) {
            return null;
        }
        TextEdit first = quotes.get(0);
        TextEdit all = TextEdit.between(failure.tree.text(), TextEdit.applyAll(quotes, failure.tree.text()));
        return SyntaxError.of(
                        first.span(),
                        "`" + first.span().in(failure.tree.text())
                                + "` is a reserved word, so it cannot be a name without quotes.")
                .withHelp("Write it in double quotes wherever it is used, or choose another name.")
                .withRepair("Change to " + first.replacement(), all.span(), all.replacement());
    }

    private @Nullable SyntaxError misspelling(int index, GrammarWalker before) {
        if (index < 0 || !TokenKinds.isWord(failure.type(index))) {
            return null;
        }
        Map<String, Integer> keywords = new LinkedHashMap<>();
        ExpectedTokens.after(before).keywords().forEach(keyword -> keywords.put(TokenKinds.spelled(keyword), keyword));
        String typed = failure.text(index);
        String meant = Spelling.closest(typed, keywords.keySet());
        if (meant == null) {
            return null;
        }
        Span span = failure.span(index);
        String cased = casedAs(typed, meant);
        SyntaxError error =
                SyntaxError.of(span, "Unexpected `" + typed + "`.").withHelp("Did you mean `" + cased + "`?");
        if (failure.completes(before.then(Objects.requireNonNull(keywords.get(meant))), index + 1)) {
            return error.withRepair("Change to " + cased, span, cased);
        }
        // A statement must start with a keyword, so the suggestion is right even if there are other errors.
        return at == 0 ? error : null;
    }

    private @Nullable SyntaxError extraComma() {
        if (at == 0 || failure.type(at - 1) != COMMA || !failure.completes(failure.beforePrevious, at)) {
            return null;
        }
        Span comma = failure.span(at - 1);
        return SyntaxError.of(comma, "Nothing follows this comma.").withRepair("Remove the comma", comma, "");
    }

    private @Nullable SyntaxError gluedMinus() {
        if (at == 0
                || (failure.type(at) != INTEGER && failure.type(at) != FLOAT)
                || !failure.text(at).startsWith("-")
                || !failure.completes(failure.before.then(MINUS), at)) {
            return null;
        }
        Span number = failure.span(at);
        return SyntaxError.of(number, "This is read as a negative number, with no operator before it.")
                .withHelp("To subtract, put a space after the minus. For another value, put a comma before it.");
    }

    private @Nullable SyntaxError missingMark(int mark) {
        if (at == 0
                || !ExpectedTokens.after(failure.before).marks().contains(mark)
                || !failure.completes(failure.before.then(mark), at)) {
            return null;
        }
        Span previous = failure.previousSpan();
        boolean unended = at == failure.tokens.size() && failure.tree.isInterrupted();
        String inserted = mark == RBRACE ? "\n}" : TokenKinds.spelled(mark) + (unended ? ";" : "");
        return SyntaxError.of(previous, "Expected `" + TokenKinds.spelled(mark) + "` after this.")
                .withRepair("Insert " + TokenKinds.spelled(mark), Span.at(previous.end()), inserted);
    }

    private @Nullable SyntaxError wrongSeparator(int found, int meant) {
        if (failure.type(at) != found || !failure.completes(failure.before.then(meant), at + 1)) {
            return null;
        }
        Span span = failure.span(at);
        boolean isComma = meant == COMMA;
        String right = inStyle(meant);
        Span replaced = new Span(
                isComma && gapBefore().isBlank() ? failure.previousSpan().end() : span.start(), span.end());
        boolean touchesNext = failure.span(at + 1).start() == span.end();
        return SyntaxError.of(span, "Expected `" + right + "`, not `" + failure.text(at) + "`.")
                .withRepair(
                        "Change to " + right,
                        replaced,
                        (!isComma && gapBefore().isEmpty() ? " " : "") + right + (touchesNext ? " " : ""));
    }

    private @Nullable SyntaxError extraMark(int mark) {
        if (at == 0 || failure.type(at) != mark || !failure.completes(failure.before, at + 1)) {
            return null;
        }
        Span span = failure.span(at);
        boolean isSpaced = gapBefore().equals(" ") && failure.tree.text().startsWith(" ", span.end());
        return SyntaxError.of(span, "This `" + failure.text(at) + "` does not belong here.")
                .withRepair("Remove it", new Span(span.start(), span.end() + (isSpaced ? 1 : 0)), "");
    }

    /** Detects a missing keyword, but only if exactly one keyword would make the statement parse. */
    private @Nullable SyntaxError missingKeyword() {
        if (at == 0 || failure.type(at) == EOF || failure.type(at) == NEWLINE) {
            return null;
        }
        List<Integer> fitting = ExpectedTokens.after(failure.before).keywords().stream()
                .filter(keyword -> keyword != AS && failure.completes(failure.before.thenKeyword(keyword), at))
                .toList();
        if (fitting.size() != 1) {
            return null;
        }
        Span span = failure.span(at);
        String keyword = inStyle(fitting.get(0));
        boolean closes = failure.type(at) == RPAREN || failure.type(at) == COMMA;
        return SyntaxError.of(span, "Expected `" + keyword + "` before this.")
                .withRepair(
                        "Insert " + keyword,
                        Span.at(span.start()),
                        (gapBefore().isEmpty() ? " " : "") + keyword + (closes ? "" : " "));
    }

    private String gapBefore() {
        int from = failure.previousSpan().end();
        return failure.tree.text().substring(from, failure.span(at).start());
    }

    /** Spells a keyword in upper or lower case, to match the statement's first reserved word. */
    private String inStyle(int keyword) {
        String sample = failure.tokens.stream()
                .filter(token -> TokenKinds.isReserved(token.getType()))
                .map(Token::getText)
                .findFirst()
                .orElse(failure.text(0));
        return casedAs(sample, TokenKinds.spelled(keyword));
    }

    private static String casedAs(String typed, String keyword) {
        return Character.isLowerCase(typed.charAt(0)) ? keyword.toLowerCase(Locale.ROOT) : keyword;
    }
}
