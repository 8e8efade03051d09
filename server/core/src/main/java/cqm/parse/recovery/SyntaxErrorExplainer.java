package cqm.parse.recovery;

import static cqm.grammar.CqmLexer.*;

import cqm.parse.grammar.ExpectedName;
import cqm.parse.grammar.ExpectedTokens;
import cqm.parse.grammar.GrammarWalker;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.facts.FactKind;
import cqm.syntax.source.Language;
import cqm.syntax.source.SyntaxError;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Explains why a statement does not parse. It tries the specific causes first, and then lists what was expected. */
public final class SyntaxErrorExplainer {
    private static final int MOST_LISTED = 7;

    private final ParseFailure failure;

    public SyntaxErrorExplainer(ParseFailure failure) {
        this.failure = failure;
    }

    public SyntaxError explain() {
        return Stream.<Supplier<@Nullable SyntaxError>>of(
                        this::unclosedQuote,
                        this::strayCharacter,
                        this::misplacedModel,
                        this::factOnCql,
                        this::sqlReflex,
                        new TokenRepairs(failure)::first)
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(this::unexpected);
    }

    private @Nullable SyntaxError unclosedQuote() {
        for (Token token : failure.tokens) {
            if (token.getType() == UNCLOSED) {
                String opening = token.getText().substring(0, token.getText().matches("\\$\\$.*|/\\*") ? 2 : 1);
                return SyntaxError.of(failure.tree.span(token), "This `" + opening + "` is never closed.")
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
        if (failure.type(failure.at) != STRAY) {
            return null;
        }
        Span span = failure.span(failure.at);
        int stray = failure.tree.text().codePointAt(span.start());
        String code = String.format(Locale.ROOT, "U+%04X", stray);
        if (Character.isSpaceChar(stray)
                || Character.isISOControl(stray)
                || Character.getType(stray) == Character.FORMAT) {
            return SyntaxError.of(
                            span,
                            "An invisible character (" + code
                                    + ") is here, which Cassandra does not accept as a space.")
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
        if (failure.language == Language.CQM || failure.at == failure.tokens.size()) {
            return null;
        }
        Span span = failure.span(failure.at);
        if (failure.at == 0
                && failure.tokens.stream().anyMatch(token -> token.getType() == LBRACE)
                && GrammarWalker.empty(Language.CQM).then(failure.type(0)).isViable()) {
            return SyntaxError.of(span, "A model's declarations are not CQL.").withHelp("Keep them in a .cqm file.");
        }
        return failure.type(failure.at) == FACT
                        && FactKind.named(span.in(failure.tree.text()).split("\\W", 3)[1]) != null
                ? SyntaxError.of(span, "In plain CQL a fact goes in a comment.").withHelp("Put `--` before it.")
                : null;
    }

    /** In a model, only a declaration takes a bare fact. A CQL statement below one is parsed apart from it. */
    private @Nullable SyntaxError factOnCql() {
        if (failure.language != Language.CQM) {
            return null;
        }
        int facts = (int) failure.tokens.stream()
                .takeWhile(token -> token.getType() == FACT)
                .count();
        boolean isAbove = facts > 0 && failure.at == facts && (failure.type(facts) == EOF || startsCql(facts));
        if (!isAbove && !(failure.type(failure.at) == FACT && startsCql(0))) {
            return null;
        }
        int fact = isAbove ? 0 : failure.at;
        return SyntaxError.of(
                        failure.span(fact), "This fact belongs to no entity, relationship, query, write or workflow.")
                .withHelp("For a CQL statement, write it in a comment, as `-- " + failure.text(fact) + "`.");
    }

    private boolean startsCql(int index) {
        return failure.type(index) != IDENT
                && !GrammarWalker.empty(Language.CQM)
                        .then(FACT)
                        .then(failure.type(index))
                        .isViable()
                && GrammarWalker.empty(Language.CQL).then(failure.type(index)).isViable();
    }

    private @Nullable SyntaxError sqlReflex() {
        String help = SqlSyntaxDetector.helpFor(failure);
        return help == null ? null : unexpected().withHelp(help);
    }

    private SyntaxError unexpected() {
        String expected = expected();
        if (failure.type(failure.at) == EOF || failure.type(failure.at) == NEWLINE) {
            String what = failure.type(failure.at) == EOF ? "statement" : "line";
            return SyntaxError.of(
                    failure.previousSpan(), "The " + what + " is not finished: expected " + expected + ".");
        }
        Span span = failure.span(failure.at);
        String found = span.length() > 40
                        || (TokenKinds.spelling(failure.type(failure.at)) == null && failure.type(failure.at) != IDENT)
                ? "this"
                : "`" + span.in(failure.tree.text()) + "`";
        SyntaxError error = SyntaxError.of(span, "Expected " + expected + ", not " + found + ".");
        return failure.at > 0 && failure.type(failure.at - 1) == FACT && TokenKinds.isWord(failure.type(failure.at))
                ? error.withHelp("A member's facts come after its type, on the same line.")
                : error;
    }

    private String expected() {
        if (failure.at == 0) {
            return failure.language == Language.CQM ? "a declaration or a statement" : "a statement";
        }
        ExpectedTokens next = ExpectedTokens.after(failure.before);
        Set<String> choices = new LinkedHashSet<>();
        if (next.slots().contains(ExpectedName.SELECTED_COLUMN)) {
            return "a column or `*`";
        } else if (next.slots().contains(ExpectedName.FUNCTION) && next.slots().contains(ExpectedName.VALUE)) {
            return "a value";
        }
        next.slots().forEach(slot -> choices.add(slot.noun()));
        // Operators, "." and "[" are left out: they can follow any value, but are seldom what the user meant.
        Stream.concat(
                        next.marks().stream()
                                .filter(mark -> mark != DOT && mark != LBRACKET && (mark < PLUS || mark > PERCENT)),
                        next.keywords().stream())
                .forEach(type -> choices.add("`" + TokenKinds.spelled(type) + "`"));
        List<String> listed =
                new ArrayList<>(choices.stream().limit(MOST_LISTED).toList());
        if (next.canEnd()) {
            listed.add("the end of the statement");
        } else if (listed.isEmpty() || choices.size() > MOST_LISTED) {
            listed.add(listed.isEmpty() ? "more" : "something similar");
        }
        return Prose.or(listed);
    }
}
