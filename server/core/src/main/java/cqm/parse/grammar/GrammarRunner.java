package cqm.parse.grammar;

import cqm.grammar.CqmParser;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Runs a grammar rule on tokens. It returns a complete tree or null, so builders never meet a missing node. */
public final class GrammarRunner {
    /** ANTLR's prediction cache only grows. Real scripts need a few thousand states. */
    private static final int MOST_CACHED_STATES = 40_000;

    private static final AtomicInteger PARSES = new AtomicInteger();

    private final CqmParser parser = new CqmParser(null);

    public GrammarRunner() {
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
    }

    public <T> @Nullable T parse(List<Token> tokens, Function<CqmParser, T> rule) {
        if (PARSES.incrementAndGet() % 1024 == 0) {
            boundCache();
        }
        T tree = parse(tokens, rule, PredictionMode.SLL);
        return tree != null ? tree : parse(tokens, rule, PredictionMode.LL);
    }

    private <T> @Nullable T parse(List<Token> tokens, Function<CqmParser, T> rule, PredictionMode mode) {
        parser.setTokenStream(new TokenListStream(tokens));
        parser.getInterpreter().setPredictionMode(mode);
        try {
            return rule.apply(parser);
        } catch (ParseCancellationException mismatch) {
            return null;
        }
    }

    private void boundCache() {
        int states = Arrays.stream(parser.getInterpreter().decisionToDFA)
                .mapToInt(dfa -> dfa.states.size())
                .sum();
        if (states > MOST_CACHED_STATES) {
            parser.getInterpreter().clearDFA();
        }
    }
}
