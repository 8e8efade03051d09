package cqm.parse;

import cqm.grammar.CqmParser;
import cqm.parse.builders.BuildContext;
import cqm.parse.builders.DeclarationBuilder;
import cqm.parse.builders.StatementBuilder;
import cqm.parse.comments.MigrationSections;
import cqm.parse.grammar.GrammarRunner;
import cqm.parse.lexer.ByteOrderMark;
import cqm.parse.lexer.NestingLimit;
import cqm.parse.lexer.StatementSplitter;
import cqm.parse.lexer.StatementTokens;
import cqm.parse.recovery.ErrorRecovery;
import cqm.parse.recovery.ParseFailure;
import cqm.parse.recovery.StrayByteOrderMark;
import cqm.parse.recovery.SyntaxErrorExplainer;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Splits a file's text into segments, each of which is one statement with its comments, and parses them one at a time.
 */
final class SegmentReader {
    private final FileId file;
    private final String text;
    private final StatementSplitter splitter;
    private final GrammarRunner grammar = new GrammarRunner();
    private int reach;

    SegmentReader(FileId file, String text, int start) {
        this.file = file;
        this.text = text;
        this.splitter = new StatementSplitter(text, start, file.language());
    }

    boolean hasNext() {
        return splitter.hasNext();
    }

    /** The largest offset that was read to decide where the last segment ends. */
    int reach() {
        return reach;
    }

    /** The next segment, which is {@code old} itself if that has the same text and ends in the same way. */
    Segment next(@Nullable Segment old) {
        StatementTokens piece = splitter.next();
        reach = piece.reach();
        if (old != null && old.errors().isEmpty() && isSame(old, piece)) {
            return old;
        }
        Segment segment = parse(piece);
        StatementTokens shorter = segment.errors().isEmpty() ? null : splitter.retryWithOpenQuote(piece);
        if (shorter == null) {
            return segment;
        }
        reach = shorter.reach();
        return parse(shorter);
    }

    /** Like {@link #next}, but a run of writes becomes one segment, which is not parsed. */
    Segment skim(@Nullable Segment old) {
        int start = splitter.position();
        reach = SeedData.endOfWrites(text, start);
        if (reach == start) {
            return next(old);
        }
        splitter.skipTo(reach);
        return SeedData.unread(file, text.substring(start, reach));
    }

    private boolean isSame(Segment old, StatementTokens piece) {
        return old.text().length() == piece.span().length()
                && text.startsWith(old.text(), piece.span().start())
                && !ByteOrderMark.isAt(text, piece.span().start())
                && old.lacksSemicolon() == lacksSemicolon(piece);
    }

    private static boolean lacksSemicolon(StatementTokens piece) {
        return piece.interrupted() && piece.kind() == StatementTokens.Kind.CQL;
    }

    private Segment parse(StatementTokens piece) {
        BuildContext tree = new BuildContext(piece, text);
        Statement statement = statement(piece, tree);
        StrayByteOrderMark.report(piece, tree);
        return new Segment(
                        file,
                        tree.text(),
                        statement,
                        tree.statementNotes(),
                        tree.errors(),
                        tree.errors().isEmpty() ? tree.constructs() : List.of(),
                        tree.errors().isEmpty() && lacksSemicolon(piece))
                .marked(markers(piece));
    }

    private List<MigrationMarker> markers(StatementTokens piece) {
        if (piece.comments().isEmpty()) {
            return List.of();
        }
        int end = piece.tokens().isEmpty()
                ? piece.span().end()
                : piece.tokens().get(0).getStartIndex();
        return MigrationSections.markers(text, piece.comments(), end);
    }

    private Statement statement(StatementTokens piece, BuildContext tree) {
        List<Token> tokens = piece.tokens();
        if (tokens.isEmpty()) {
            return new Statement.Blank(Span.at(0));
        }
        if (piece.kind() == StatementTokens.Kind.SHELL) {
            return new Statement.Shell(tree.whole());
        }
        Token tooDeep = NestingLimit.firstTooDeep(tokens);
        if (tooDeep != null) {
            tree.error(tree.span(tooDeep), NestingLimit.MESSAGE);
            return new Statement.Broken(tree.whole());
        }
        boolean model = file.language() == Language.CQM;
        ParserRuleContext unit = grammar.parse(tokens, model ? CqmParser::cqmUnit : CqmParser::cqlUnit);
        if (unit == null) {
            tree.error(new SyntaxErrorExplainer(new ParseFailure(tree, tokens, file.language())).explain());
            return model || piece.kind() == StatementTokens.Kind.CQL
                    ? new ErrorRecovery(tree, grammar, tokens).statement()
                    : new Statement.Broken(tree.whole());
        }
        CqmParser.StatementContext cql = unit.getRuleContext(CqmParser.StatementContext.class, 0);
        if (cql != null) {
            return new StatementBuilder(tree).build(cql);
        }
        return new DeclarationBuilder(tree).build((CqmParser.CqmUnitContext) unit);
    }
}
