package cqm.parse;

import cqm.grammar.CqmParser;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.syntax.Marker;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import cqm.text.Span;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Splits a text into segments and parses them, one at a time. */
final class SegmentReader {
    private final FileId file;
    private final String text;
    private final Splitter splitter;
    private final Grammar grammar = new Grammar();
    private int reach;

    SegmentReader(FileId file, String text, int start) {
        this.file = file;
        this.text = text;
        this.splitter = new Splitter(text, start, file.language());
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
        Piece piece = splitter.next();
        reach = piece.reach();
        if (old != null && old.errors().isEmpty() && isSame(old, piece)) {
            return old;
        }
        Segment segment = parse(piece);
        Piece shorter = segment.errors().isEmpty() ? null : splitter.retryWithOpenQuote(piece);
        if (shorter == null) {
            return segment;
        }
        reach = shorter.reach();
        return parse(shorter);
    }

    /** Like {@link #next}, but a run of writes becomes one segment, which is not parsed. */
    Segment skim(@Nullable Segment old) {
        int start = splitter.position();
        reach = Bulk.endOfWrites(text, start);
        if (reach == start) {
            return next(old);
        }
        splitter.skipTo(reach);
        return Bulk.unread(file, text.substring(start, reach));
    }

    private boolean isSame(Segment old, Piece piece) {
        return old.text().length() == piece.span().length()
                && text.startsWith(old.text(), piece.span().start())
                && !ByteOrderMark.isAt(text, piece.span().start())
                && old.lacksSemicolon() == lacksSemicolon(piece);
    }

    private static boolean lacksSemicolon(Piece piece) {
        return piece.interrupted() && piece.kind() == Piece.Kind.CQL;
    }

    private Segment parse(Piece piece) {
        Tree tree = new Tree(piece, text);
        Statement statement = statement(piece, tree);
        ByteOrderMark.report(piece, tree);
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

    private List<Marker> markers(Piece piece) {
        if (piece.comments().isEmpty()) {
            return List.of();
        }
        int end = piece.tokens().isEmpty()
                ? piece.span().end()
                : piece.tokens().get(0).getStartIndex();
        return Sections.markers(text, piece.comments(), end);
    }

    private Statement statement(Piece piece, Tree tree) {
        List<Token> tokens = piece.tokens();
        if (tokens.isEmpty()) {
            return new Statement.Blank(Span.at(0));
        }
        if (piece.kind() == Piece.Kind.SHELL) {
            return new Statement.Shell(tree.whole());
        }
        Token tooDeep = Nesting.firstTooDeep(tokens);
        if (tooDeep != null) {
            tree.error(tree.span(tooDeep), Nesting.MESSAGE);
            return new Statement.Broken(tree.whole());
        }
        boolean model = file.language() == Language.CQM;
        ParserRuleContext unit = grammar.parse(tokens, model ? CqmParser::cqmUnit : CqmParser::cqlUnit);
        if (unit == null) {
            tree.error(new Diagnosis(new Failure(tree, tokens, file.language())).explain());
            return model || piece.kind() == Piece.Kind.CQL
                    ? new Salvage(tree, grammar, tokens).statement()
                    : new Statement.Broken(tree.whole());
        }
        CqmParser.StatementContext cql = unit.getRuleContext(CqmParser.StatementContext.class, 0);
        if (cql != null) {
            return new StatementBuilder(tree).build(cql);
        }
        return new DeclarationBuilder(tree).build((CqmParser.CqmUnitContext) unit);
    }
}
