package cqm.parse.recovery;

import static cqm.grammar.CqmLexer.*;

import cqm.parse.builders.BuildContext;
import cqm.parse.grammar.GrammarWalker;
import cqm.syntax.source.Language;
import cqm.text.Span;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** The token at which a statement fails to parse, with methods to test whether other tokens would work there. */
public final class ParseFailure {
    final BuildContext tree;
    final List<Token> tokens;
    final Language language;
    /**
     * The index of the first token that the grammar rejects, or the number of tokens if the statement ends too early.
     */
    final int at;

    final GrammarWalker before;
    final GrammarWalker beforePrevious;

    public ParseFailure(BuildContext tree, List<Token> tokens, Language language) {
        this.tree = tree;
        this.tokens = tokens;
        this.language = language;
        GrammarWalker last = GrammarWalker.empty(language);
        GrammarWalker previous = last;
        int index = 0;
        for (; index < tokens.size(); index++) {
            GrammarWalker next = last.then(type(index));
            if (!next.isViable()) {
                break;
            }
            previous = last;
            last = next;
        }
        // The grammar lets other vendors' statements start with any word. If the second token fails, blame the first.
        boolean isFirstWord = index == 1 && type(0) == IDENT;
        this.at = isFirstWord ? 0 : index;
        this.before = isFirstWord ? previous : last;
        this.beforePrevious = previous;
    }

    /** Returns {@code start} extended by the tokens from index {@code from} up to, but not including, {@code to}. */
    GrammarWalker read(GrammarWalker start, int from, int to) {
        GrammarWalker prefix = start;
        for (int i = from; i < to && prefix.isViable(); i++) {
            prefix = prefix.then(type(i));
        }
        return prefix;
    }

    /** True if {@code start} and the tokens from {@code from} on make a whole statement. */
    boolean completes(GrammarWalker start, int from) {
        return read(start, from, tokens.size() + 1).isViable();
    }

    int type(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).getType() : EOF;
    }

    String text(int index) {
        return type(index) == EOF ? "" : tokens.get(index).getText();
    }

    Span span(int index) {
        return tree.span(tokens.get(index));
    }

    Span previousSpan() {
        return span(Math.max(0, type(at - 1) == NEWLINE ? at - 2 : at - 1));
    }
}
