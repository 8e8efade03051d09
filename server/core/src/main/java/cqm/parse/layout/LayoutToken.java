package cqm.parse.layout;

import cqm.grammar.CqmLexer;
import cqm.parse.lexer.StatementSplitter;
import cqm.parse.lexer.StatementTokens;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * A token or comment, with its role in the layout of its statement. The formatter works on these.
 *
 * @param span relative to the segment
 * @param attached true if no space goes before it, as with a comma or the bracket of a call
 * @param level how deeply a row, a clause or the end of a block is nested in the statement
 */
public record LayoutToken(Span span, Kind kind, Role role, boolean attached, int level) {
    public enum Kind {
        COMMENT,
        /** A bracket around a list or a value. The brackets of a block are {@code OTHER}. */
        OPEN,
        CLOSE,
        COMMA,
        SEMICOLON,
        OTHER
    }

    /** The part of the statement that starts at the token. */
    public enum Role {
        NONE,
        /** A line of a block: a column, a member, a table's option, a statement of a batch. */
        ROW,
        /** The type of a column or member. */
        TYPE,
        /** The facts of a member. */
        FACTS,
        /** A fact above a declaration. */
        HEADING,
        BLOCK_END,
        CLAUSE,
        /** An item of a list. */
        ITEM,
        /** A further condition or step, as {@code AND} does. */
        LINK
    }

    /**
     * Returns the segment's tokens and comments in order. Returns null for a statement that cannot be formatted: one
     * that does not parse, a cqlsh command, or a vendor's statement whose structure cqm does not know.
     */
    public static @Nullable List<LayoutToken> of(Segment segment) {
        if (!segment.errors().isEmpty() || segment.statement() instanceof Statement.Shell) {
            return null;
        }
        Language language = segment.file().language();
        StatementTokens piece = new StatementSplitter(segment.text(), 0, language).next();
        List<LayoutToken> lexemes =
                piece.tokens().isEmpty() ? new ArrayList<>() : LayoutRoles.of(piece.tokens(), language);
        if (lexemes == null || (lexemes.isEmpty() && piece.isClosed())) {
            return null;
        }
        if (piece.isClosed() && segment.text().charAt(piece.closedAt() - 1) == ';') {
            lexemes.add(new LayoutToken(
                    new Span(piece.closedAt() - 1, piece.closedAt()), Kind.SEMICOLON, Role.NONE, true, 0));
        }
        for (Span comment : piece.comments()) {
            lexemes.add(new LayoutToken(comment, Kind.COMMENT, Role.NONE, false, 0));
        }
        lexemes.sort(Comparator.comparingInt(lexeme -> lexeme.span.start()));
        return lexemes;
    }

    /** True if the text's first statement has exactly the same tokens and comments as the segment. */
    public static boolean areKept(Segment segment, String text) {
        Language language = segment.file().language();
        return spellings(segment.text(), language).equals(spellings(text, language));
    }

    private static List<String> spellings(String text, Language language) {
        StatementTokens piece = new StatementSplitter(text, 0, language).next();
        return Stream.concat(
                        piece.tokens().stream()
                                .filter(token -> token.getType() != CqmLexer.NEWLINE)
                                .map(Token::getText),
                        piece.comments().stream().map(comment -> comment.in(text)))
                .toList();
    }

    public boolean isComment() {
        return kind == Kind.COMMENT;
    }

    public boolean isSeparator() {
        return kind == Kind.COMMA || kind == Kind.SEMICOLON;
    }
}
