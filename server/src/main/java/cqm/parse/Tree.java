package cqm.parse;

import cqm.syntax.Construct;
import cqm.syntax.Fact;
import cqm.syntax.Name;
import cqm.syntax.Notes;
import cqm.syntax.QualifiedName;
import cqm.syntax.SyntaxError;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * The state that the builders of one statement share. It converts parse nodes to names and segment-relative spans, and
 * collects errors, facts and uses of syntax that is not CQL.
 */
final class Tree {
    private final int base;
    private final boolean interrupted;
    private final String text;
    private final List<Token> tokens;
    private final Comments comments;
    private final List<Fact> ownFacts = new ArrayList<>(0);
    private final List<SyntaxError> errors = new ArrayList<>(0);
    private final List<Construct.Use> constructs = new ArrayList<>(0);

    Tree(Piece piece, String fileText) {
        this.base = piece.span().start();
        this.text = piece.span().in(fileText);
        this.interrupted = piece.interrupted();
        this.tokens = piece.tokens();
        this.comments = new Comments(
                text,
                map(piece.comments(), comment -> comment.shift(-piece.span().start())));
    }

    String text() {
        return text;
    }

    /** True if the statement ends only because another one starts. */
    boolean isInterrupted() {
        return interrupted;
    }

    Span span(Token token) {
        return new Span(token.getStartIndex() - base, Tokens.end(token) - base);
    }

    Span span(TerminalNode node) {
        return span(node.getSymbol());
    }

    Span span(ParserRuleContext node) {
        return new Span(node.start.getStartIndex() - base, Tokens.end(node.stop) - base);
    }

    Span whole() {
        return span(tokens.get(0)).to(span(tokens.get(tokens.size() - 1)));
    }

    Name name(Token token) {
        Span span = span(token);
        return Name.of(span.in(text), span);
    }

    /** Returns the name for any grammar rule that matches one word. */
    Name name(ParserRuleContext node) {
        return name(node.start);
    }

    @Nullable
    Name optionalName(@Nullable ParserRuleContext node) {
        return node == null ? null : name(node);
    }

    List<Name> names(List<? extends ParserRuleContext> nodes) {
        return map(nodes, this::name);
    }

    /** Returns the name for any grammar rule that matches {@code name} or {@code keyspace.name}. */
    QualifiedName qualified(ParserRuleContext node) {
        return new QualifiedName(node.start.equals(node.stop) ? null : name(node.start), name(node.stop));
    }

    static <A, B> List<B> map(List<? extends A> nodes, Function<A, B> build) {
        if (nodes.isEmpty()) {
            return List.of();
        }
        List<B> built = new ArrayList<>(nodes.size());
        for (A node : nodes) {
            built.add(build.apply(node));
        }
        return List.copyOf(built);
    }

    void error(Span span, String message) {
        error(SyntaxError.of(span, message));
    }

    void error(SyntaxError error) {
        errors.add(error);
    }

    List<SyntaxError> errors() {
        return errors;
    }

    void foreign(Construct construct, Span span) {
        constructs.add(new Construct.Use(construct, span));
    }

    /** Records a use of syntax that is not CQL, unless {@code node} is null. */
    void foreign(Construct construct, @Nullable ParserRuleContext node) {
        if (node != null) {
            foreign(construct, span(node));
        }
    }

    List<Construct.Use> constructs() {
        return constructs;
    }

    List<Fact> facts(List<TerminalNode> written) {
        return written.stream()
                .flatMap(node -> Facts.read(text, span(node)).stream())
                .toList();
    }

    /** Adds facts that a declaration states about itself. */
    void declare(List<Fact> facts) {
        ownFacts.addAll(facts);
    }

    /** The notes of a column or member. */
    Notes notes(Span element, List<Fact> written) {
        return comments.around(element, written);
    }

    Notes statementNotes() {
        return tokens.isEmpty() ? Notes.NONE : comments.onStatement(whole(), ownFacts);
    }
}
