package cqm.parse.partial;

import cqm.parse.lexer.StatementSplitter;
import cqm.parse.lexer.StatementTokens;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Segment;
import cqm.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * A segment's words, comments and brackets, found without parsing it. Spans are relative to the segment.
 *
 * @param brackets the span of each pair of any shape, including the brackets, in the order in which they close
 */
public record TokenSummary(List<Word> words, List<Span> comments, List<Span> brackets) {
    public static TokenSummary of(Segment segment) {
        StatementTokens piece =
                new StatementSplitter(segment.text(), 0, segment.file().language()).next();
        List<Word> words = new ArrayList<>();
        List<Span> brackets = new ArrayList<>();
        Deque<Span> open = new ArrayDeque<>();
        for (Token token : piece.tokens()) {
            Span span = new Span(token.getStartIndex(), TokenKinds.end(token));
            if (span.length() > 0) {
                words.add(new Word(span.in(segment.text()), TokenKinds.isWord(token.getType()), span));
            }
            if (TokenKinds.nesting(token.getType()) > 0) {
                open.push(span);
            } else if (TokenKinds.nesting(token.getType()) < 0 && !open.isEmpty()) {
                brackets.add(open.pop().to(span));
            }
        }
        return new TokenSummary(words, piece.comments(), brackets);
    }

    /** The name that starts at an index, with its keyspace if it has one; null if none starts there. */
    public static @Nullable QualifiedName nameAt(List<Word> words, int index) {
        if (index >= words.size() || !words.get(index).isName()) {
            return null;
        }
        boolean isQualified = index + 2 < words.size()
                && words.get(index + 1).is(".")
                && words.get(index + 2).isName();
        return new QualifiedName(
                isQualified ? words.get(index).name() : null,
                words.get(isQualified ? index + 2 : index).name());
    }

    /** Returns the names {@code a} and {@code b} in {@code ks.t (a, b)}, given the index of the first word. */
    public static List<Name> namesListedAfter(List<Word> words, int index) {
        int open = index + (index + 1 < words.size() && words.get(index + 1).is(".") ? 3 : 1);
        return open >= words.size() || !words.get(open).is("(")
                ? List.of()
                : words.subList(open, words.size()).stream()
                        .takeWhile(word -> !word.is(")"))
                        .filter(Word::isName)
                        .map(Word::name)
                        .toList();
    }
}
