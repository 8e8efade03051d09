package cqm.parse.builders;

import cqm.parse.comments.CommentReader;
import cqm.parse.comments.FactParser;
import cqm.parse.lexer.StatementTokens;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.facts.Annotations;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.SyntaxError;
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
public final class BuildContext {
    private final int base;
    private final boolean interrupted;
    private final String text;
    private final List<Token> tokens;
    private final CommentReader comments;
    private final List<Fact> ownFacts = new ArrayList<>(0);
    private final List<SyntaxError> errors = new ArrayList<>(0);
    private final List<ForeignSyntax.Use> constructs = new ArrayList<>(0);

    public BuildContext(StatementTokens piece, String fileText) {
        this.base = piece.span().start();
        this.text = piece.span().in(fileText);
        this.interrupted = piece.interrupted();
        this.tokens = piece.tokens();
        this.comments = new CommentReader(
                text,
                map(piece.comments(), comment -> comment.shift(-piece.span().start())));
    }

    public String text() {
        return text;
    }

    /** True if the statement ends only because another one starts. */
    public boolean isInterrupted() {
        return interrupted;
    }

    public Span span(Token token) {
        return new Span(token.getStartIndex() - base, TokenKinds.end(token) - base);
    }

    Span span(TerminalNode node) {
        return span(node.getSymbol());
    }

    Span span(ParserRuleContext node) {
        return new Span(node.start.getStartIndex() - base, TokenKinds.end(node.stop) - base);
    }

    public Span whole() {
        return span(tokens.get(0)).to(span(tokens.get(tokens.size() - 1)));
    }

    public Name name(Token token) {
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

    public void error(Span span, String message) {
        error(SyntaxError.of(span, message));
    }

    public void error(SyntaxError error) {
        errors.add(error);
    }

    public List<SyntaxError> errors() {
        return errors;
    }

    void foreign(ForeignSyntax construct, Span span) {
        constructs.add(new ForeignSyntax.Use(construct, span));
    }

    /** Records a use of syntax that is not CQL, unless {@code node} is null. */
    void foreign(ForeignSyntax construct, @Nullable ParserRuleContext node) {
        if (node != null) {
            foreign(construct, span(node));
        }
    }

    public List<ForeignSyntax.Use> constructs() {
        return constructs;
    }

    List<Fact> facts(List<TerminalNode> written) {
        return written.stream()
                .flatMap(node -> FactParser.read(text, span(node)).stream())
                .toList();
    }

    /** Adds facts that a declaration states about itself. */
    void declare(List<Fact> facts) {
        ownFacts.addAll(facts);
    }

    /** The notes of a column or member. */
    Annotations notes(Span element, List<Fact> written) {
        return comments.around(element, written);
    }

    public Annotations statementNotes() {
        return tokens.isEmpty() ? Annotations.NONE : comments.onStatement(whole(), ownFacts);
    }
}
