package cqm.parse.partial;

import cqm.grammar.CqmLexer;
import cqm.parse.SourceFile;
import cqm.parse.grammar.ExpectedName;
import cqm.parse.grammar.ExpectedTokens;
import cqm.parse.grammar.GrammarWalker;
import cqm.parse.lexer.NestingLimit;
import cqm.parse.lexer.StatementSplitter;
import cqm.parse.lexer.StatementTokens;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.names.Name;
import cqm.syntax.source.Segment;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * What the grammar allows at a position in a file, even if the statement there is broken. Completion uses this.
 *
 * @param index the index of the statement's segment
 * @param typed the span from the start of the word that is being typed to the cursor
 * @param before the statement's words before the word that is being typed
 * @param after the statement's words after the word that is being typed
 * @param keywords the allowed keywords, each with the words that must follow it, as in {@code ORDER BY}
 * @param within the comment, string or fact that the cursor is in, if any; nothing is expected inside one
 */
public record CursorContext(
        int index,
        Span typed,
        List<Word> before,
        List<Word> after,
        List<String> keywords,
        Set<ExpectedName> slots,
        @Nullable Word within) {

    private static final int MOST_REMEMBERED = 500;
    private static final Map<GrammarWalker, Choices> CHOICES = new ConcurrentHashMap<>();

    private record Choices(List<String> keywords, Set<ExpectedName> slots) {}

    public static CursorContext at(SourceFile file, int offset) {
        int index = file.indexAt(offset);
        if (index < 0) {
            return expecting(0, Span.at(offset), List.of(), List.of(), file, 0);
        }
        StatementTokens piece = split(file, index);
        boolean beforeStatement = piece.tokens().isEmpty()
                || offset - file.startOf(index) < piece.tokens().get(0).getStartIndex();
        Word comment = piece.comments().stream()
                .map(span -> word(file, span.shift(file.startOf(file.indexAt(offset))), false))
                .filter(word -> word.span().start() < offset
                        && offset < word.span().end() + (word.text().startsWith("/*") ? 0 : 1))
                .findFirst()
                .orElse(null);
        if (comment == null
                && beforeStatement
                && index > 0
                && !split(file, index - 1).isClosed()) {
            // The statement above is unfinished, so this blank line continues it.
            piece = split(file, --index);
        }
        int base = file.startOf(index);
        return comment != null
                ? inside(
                        index,
                        comment,
                        offset,
                        words(
                                piece.tokens().stream()
                                        .filter(token -> base + token.getStartIndex() < offset)
                                        .toList(),
                                file,
                                base),
                        List.of())
                : in(piece, file, index, offset);
    }

    /** True if the segment's statement lacks its semicolon or closing brace, as the last of a file may. */
    public static boolean isOpenAtEnd(Segment segment) {
        StatementTokens piece =
                new StatementSplitter(segment.text(), 0, segment.file().language()).next();
        return !piece.tokens().isEmpty() && !piece.isClosed();
    }

    private static StatementTokens split(SourceFile file, int index) {
        return new StatementSplitter(
                        file.segments().get(index).text(), 0, file.id().language())
                .next();
    }

    private static CursorContext in(StatementTokens piece, SourceFile file, int index, int offset) {
        int base = file.startOf(index);
        int caret = offset - base;
        if (piece.isClosed() && caret >= piece.closedAt()) {
            return expecting(index, Span.at(offset), List.of(), List.of(), file, base);
        }
        List<Token> before = new ArrayList<>();
        List<Token> after = new ArrayList<>();
        Token current = null;
        for (Token token : piece.tokens()) {
            boolean holdsCaret =
                    token.getStartIndex() < caret && caret < TokenKinds.end(token) + (canGrow(token) ? 1 : 0);
            if (holdsCaret) {
                current = token;
            } else {
                (TokenKinds.end(token) <= caret ? before : after).add(token);
            }
        }
        if (current != null && !isNameLike(current)) {
            Word holder = word(file, new Span(current.getStartIndex(), TokenKinds.end(current)).shift(base), false);
            return inside(index, holder, offset, words(before, file, base), words(after, file, base));
        }
        int start = current == null ? offset : base + current.getStartIndex();
        if (piece.kind() == StatementTokens.Kind.SHELL && !before.isEmpty()) {
            return new CursorContext(index, new Span(start, offset), List.of(), List.of(), List.of(), Set.of(), null);
        }
        if (!before.isEmpty() && before.get(before.size() - 1).getType() == CqmLexer.NEWLINE) {
            // A NEWLINE token is placed at the end of the last word, so the real line break may be after the cursor.
            before.remove(before.size() - 1);
        }
        if (piece.kind() == StatementTokens.Kind.DECLARATION && startsMember(before, file, base, start)) {
            before.add(TokenKinds.imaginary(CqmLexer.NEWLINE, caret));
        }
        return expecting(index, new Span(start, offset), before, after, file, base);
    }

    private static boolean canGrow(Token token) {
        return switch (token.getType()) {
            case CqmLexer.UNCLOSED, CqmLexer.INTEGER, CqmLexer.FLOAT, CqmLexer.DURATION, CqmLexer.UUID, CqmLexer.BLOB ->
                true;
            case CqmLexer.FACT -> !token.getText().endsWith(")");
            default -> TokenKinds.isWord(token.getType());
        };
    }

    private static boolean isNameLike(Token token) {
        return TokenKinds.isWord(token.getType())
                || (token.getType() == CqmLexer.UNCLOSED && token.getText().startsWith("\""));
    }

    private static boolean startsMember(List<Token> before, SourceFile file, int base, int start) {
        return !before.isEmpty()
                && file.lines().lineOf(base + TokenKinds.end(before.get(before.size() - 1)))
                        < file.lines().lineOf(start);
    }

    private static CursorContext inside(int index, Word holder, int offset, List<Word> before, List<Word> after) {
        return new CursorContext(
                index, new Span(holder.span().start(), offset), before, after, List.of(), Set.of(), holder);
    }

    private static CursorContext expecting(
            int index, Span typed, List<Token> before, List<Token> after, SourceFile file, int base) {
        GrammarWalker prefix = GrammarWalker.empty(file.id().language());
        for (Token token : NestingLimit.firstTooDeep(before) == null ? before : List.<Token>of()) {
            prefix = tolerate(prefix, token.getType());
        }
        if (CHOICES.size() > MOST_REMEMBERED) {
            CHOICES.clear();
        }
        Choices choices = CHOICES.computeIfAbsent(prefix, CursorContext::choices);
        return new CursorContext(
                index,
                typed,
                words(before, file, base),
                words(after, file, base),
                choices.keywords,
                choices.slots,
                null);
    }

    /** Recovers from a syntax error by assuming that a name or value is missing, or else by skipping the token. */
    private static GrammarWalker tolerate(GrammarWalker prefix, int type) {
        GrammarWalker next = prefix.then(type);
        next = next.isViable() ? next : prefix.then(CqmLexer.IDENT).then(type);
        return next.isViable() ? next : prefix;
    }

    private static Choices choices(GrammarWalker prefix) {
        ExpectedTokens next = ExpectedTokens.after(prefix);
        return new Choices(
                next.keywords().stream().map(keyword -> phrase(prefix, keyword)).toList(), next.slots());
    }

    private static String phrase(GrammarWalker prefix, int keyword) {
        GrammarWalker further = prefix.thenKeyword(keyword);
        ExpectedTokens next = ExpectedTokens.after(further);
        boolean isForced = next.keywords().size() == 1
                && next.marks().isEmpty()
                && next.slots().isEmpty()
                && !next.canEnd();
        return TokenKinds.spelling(keyword)
                + (isForced ? " " + phrase(further, next.keywords().first()) : "");
    }

    private static List<Word> words(List<Token> tokens, SourceFile file, int base) {
        return tokens.stream()
                .filter(token -> token.getType() != CqmLexer.NEWLINE)
                .map(token -> word(
                        file,
                        new Span(token.getStartIndex(), TokenKinds.end(token)).shift(base),
                        TokenKinds.isWord(token.getType())))
                .toList();
    }

    private static Word word(SourceFile file, Span span, boolean isName) {
        return new Word(span.in(file.text()), isName, span);
    }

    /** The names before the dots that lead up to the cursor: {@code a} and {@code b} for {@code a.b.}. */
    public List<Name> qualifiers() {
        List<Name> names = new ArrayList<>();
        for (int dot = before.size() - 1;
                dot > 0 && before.get(dot).is(".") && before.get(dot - 1).isName();
                dot -= 2) {
            names.add(0, before.get(dot - 1).name());
        }
        return names;
    }

    /** Returns an earlier word, where distance 1 is just before the one being typed; an empty word if there is none. */
    public Word previous(int distance) {
        return distance <= before.size() ? before.get(before.size() - distance) : new Word("", false, typed);
    }
}
