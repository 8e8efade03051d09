package cqm.parse.lexer;

import static cqm.grammar.CqmLexer.*;

import cqm.syntax.source.Language;
import cqm.syntax.source.MigrationMarker;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Splits a text into statements. A statement ends at its semicolon or closing brace, or else where a line clearly
 * starts another statement, so a half-typed statement does not break the next. Where a piece ends never depends on the
 * text before the piece.
 */
public final class StatementSplitter {
    private static final Set<String> SHELL_COMMANDS = Set.of(
            "capture",
            "clear",
            "cls",
            "consistency",
            "copy",
            "desc",
            "describe",
            "elapsed",
            "exit",
            "expand",
            "help",
            "history",
            "login",
            "paging",
            "quit",
            "serial",
            "show",
            "source",
            "tracing");
    private static final Pattern END_OF_COPIED_ROWS = Pattern.compile("(?m)^\\\\\\.");
    private static final Pattern STATEMENT_END = Pattern.compile(
            "(?im)[;}][ \\t]*(--.*|//.*)?$|^[ \\t]*+(select|insert|update|delete|create|alter|drop)\\b");

    private final String text;
    private final Language language;
    private final TokenScanner scanner;
    private int start;

    private List<Token> tokens = List.of();
    private StatementTokens.Kind kind = StatementTokens.Kind.CQL;
    private int depth;
    private boolean inBatch;
    private int firstAfterFacts = EOF;

    // This field and the next remember look-ahead searches that failed, so that they are not repeated.
    private boolean mayHaveCopiedRows = true;
    private int noDeclarationBefore;

    public StatementSplitter(String text, int start, Language language) {
        this.text = text;
        this.language = language;
        this.scanner = new TokenScanner(text);
        skipTo(start);
    }

    public boolean hasNext() {
        return start < text.length();
    }

    public int position() {
        return start;
    }

    public void skipTo(int offset) {
        start = offset;
        scanner.restartAt(offset, false);
    }

    public StatementTokens next() {
        tokens = new ArrayList<>();
        depth = 0;
        firstAfterFacts = EOF;
        noDeclarationBefore = 0;
        kind = kindAhead();
        inBatch = scanner.type(0) == BEGIN;
        while (scanner.type(0) != EOF) {
            Token token = scanner.peek(0);
            if (token.getType() == SEMICOLON && !inBatch && !(kind == StatementTokens.Kind.DECLARATION && depth > 0)) {
                return finish(TokenKinds.end(scanner.next()), true, false);
            }
            if (!tokens.isEmpty() && startsLine(token) && interrupts(token)) {
                return finish(TokenKinds.end(last()), false, true);
            }
            take(scanner.next());
            if (kind == StatementTokens.Kind.DECLARATION && token.getType() == RBRACE && depth <= 0) {
                return finish(TokenKinds.end(scanner.type(0) == SEMICOLON ? scanner.next() : token), true, false);
            }
        }
        return finish(text.length(), false, false);
    }

    /**
     * Splits the last piece again, treating a quote that spans lines as unclosed. Returns null unless such a quote
     * seems to contain the end of a statement.
     */
    public @Nullable StatementTokens retryWithOpenQuote(StatementTokens piece) {
        if (piece.tokens().stream().noneMatch(this::swallowsStatementEnd)) {
            return null;
        }
        start = piece.span().start();
        scanner.restartAt(start, true);
        return next();
    }

    private boolean swallowsStatementEnd(Token token) {
        return scanner.isQuotedOverLines(token)
                && STATEMENT_END.matcher(token.getText()).find();
    }

    private StatementTokens.Kind kindAhead() {
        int type = scanner.type(0);
        if (type == FACT || isDeclarationWord(type)) {
            return StatementTokens.Kind.DECLARATION;
        }
        boolean shell = (type == IDENT || type == DESC || type == DESCRIBE || type == LOGIN)
                && SHELL_COMMANDS.contains(scanner.peek(0).getText().toLowerCase(Locale.ROOT));
        return shell ? StatementTokens.Kind.SHELL : StatementTokens.Kind.CQL;
    }

    private void take(Token token) {
        if (kind == StatementTokens.Kind.DECLARATION && depth == 1 && startsLine(token) && endsMember(token)) {
            tokens.add(TokenKinds.imaginary(NEWLINE, TokenKinds.end(last())));
        }
        tokens.add(token);
        if (firstAfterFacts == EOF && token.getType() != FACT) {
            firstAfterFacts = token.getType();
        }
        depth += kind == StatementTokens.Kind.DECLARATION && token.getType() != LBRACE && token.getType() != RBRACE
                ? 0
                : TokenKinds.nesting(token.getType());
        inBatch &= token.getType() != APPLY;
    }

    private boolean endsMember(Token next) {
        int previous = last().getType();
        return (firstAfterFacts == ENTITY || firstAfterFacts == RELATIONSHIP)
                && previous != COMMA
                && previous != LT
                && next.getType() != GT;
    }

    /** Whether a token at the start of a line begins another statement. */
    private boolean interrupts(Token token) {
        if (kind == StatementTokens.Kind.SHELL && !isCopy()) {
            return true;
        }
        if (language == Language.CQM
                && firstAfterFacts != EOF
                && token.getStartIndex() >= noDeclarationBefore
                && declarationAhead()) {
            return true;
        }
        if (kind == StatementTokens.Kind.DECLARATION && depth > 0) {
            return token.getType() == CREATE && (isObjectKind(scanner.type(1)) || scanner.type(1) == TYPE);
        }
        if (!startsStatement(token.getType())) {
            return false;
        }
        if (continuesWith(token.getType())) {
            return !inBatch && followsMarker(token);
        }
        // A keyword that is indented inside brackets or a batch is more likely a reserved word used as a name.
        return (depth <= 0 && !inBatch) || indentation(token) <= indentation(tokens.get(0));
    }

    /**
     * True if a migration marker precedes the token. For example, {@code DROP TYPE} below {@code -- down:} does not
     * continue an {@code ALTER} above that comment.
     */
    private boolean followsMarker(Token token) {
        return text.substring(TokenKinds.end(last()), token.getStartIndex())
                .lines()
                .anyMatch(line -> MigrationMarker.read(line) != null);
    }

    private static boolean startsStatement(int type) {
        return switch (type) {
            case SELECT, INSERT, UPDATE, DELETE, BEGIN, USE, TRUNCATE, CREATE, ALTER, DROP, GRANT, REVOKE, DESCRIBE ->
                true;
            default -> false;
        };
    }

    /** Whether the statement so far can go on with a word that usually starts one. */
    private boolean continuesWith(int type) {
        int first = tokens.get(0).getType();
        int previous = last().getType();
        if (first == GRANT || first == REVOKE || first == LIST) {
            return tokens.size() == 1 || previous == COMMA;
        }
        return switch (type) {
            case SELECT ->
                previous == AS || previous == UNION || previous == ALL || (previous == LPAREN && first != CREATE);
            case INSERT, UPDATE, DELETE -> inBatch;
            case ALTER, DROP -> first == ALTER && !isObjectKind(scanner.type(1));
            default -> false;
        };
    }

    private boolean declarationAhead() {
        int at = 0;
        while (scanner.type(at) == FACT) {
            at++;
        }
        noDeclarationBefore = scanner.peek(at).getStartIndex();
        if (!isDeclarationWord(scanner.type(at)) || !TokenKinds.isWord(scanner.type(at + 1))) {
            return false;
        }
        int third = scanner.type(at + 2);
        return third == LBRACE || (scanner.type(at) == QUERY ? third == USING : third == EXTENDS);
    }

    private static boolean isDeclarationWord(int type) {
        return type == ENTITY || type == RELATIONSHIP || type == QUERY || type == WRITE || type == WORKFLOW;
    }

    private static boolean isObjectKind(int type) {
        return type == TABLE || type == KEYSPACE || type == INDEX || type == MATERIALIZED || type == COLUMNFAMILY;
    }

    private boolean isCopy() {
        return kind == StatementTokens.Kind.SHELL && tokens.get(0).getText().equalsIgnoreCase("copy");
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    private boolean startsLine(Token token) {
        return scanner.lineEnd(TokenKinds.end(last()), token.getStartIndex()) < token.getStartIndex();
    }

    private int indentation(Token token) {
        int lineStart = token.getStartIndex();
        while (lineStart > start && !Lines.isBreak(text.charAt(lineStart - 1))) {
            lineStart--;
        }
        return token.getStartIndex() - lineStart;
    }

    private StatementTokens finish(int statementEnd, boolean closed, boolean interrupted) {
        int following = scanner.peek(0).getStartIndex();
        List<Span> comments = new ArrayList<>();
        int end = statementEnd;
        for (Span comment = scanner.peekComment(); comment != null; comment = scanner.peekComment()) {
            if (comment.start() > following || scanner.lineEnd(end, comment.start()) < comment.start()) {
                break;
            }
            comments.add(scanner.nextComment());
            end = Math.max(end, comment.end());
        }
        int lineEnd = scanner.lineEnd(end, following);
        if (lineEnd < following || following == text.length()) {
            end = Math.min(text.length(), lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1));
        }
        int reach = scanner.reach();
        if (isCopy() && tokens.stream().anyMatch(token -> token.getText().equalsIgnoreCase("stdin"))) {
            Matcher rows = END_OF_COPIED_ROWS.matcher(text);
            mayHaveCopiedRows = mayHaveCopiedRows && rows.find(end);
            end = mayHaveCopiedRows ? rows.end() : end;
            reach = text.length();
            scanner.restartAt(end, false);
        }
        int closedAt = closed
                ? statementEnd
                : kind == StatementTokens.Kind.SHELL ? scanner.lineEnd(TokenKinds.end(last()), end) + 1 : -1;
        StatementTokens piece =
                new StatementTokens(new Span(start, end), kind, tokens, comments, reach, closedAt, interrupted);
        start = end;
        return piece;
    }
}
