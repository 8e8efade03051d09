package cqm.parse.grammar;

import cqm.grammar.CqmParser;
import cqm.syntax.source.Language;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/**
 * The first tokens of a statement, represented as the set of parser states that they can lead to. It walks ANTLR's own
 * state network (ATN), so completion and "expected" messages cannot disagree with the parser.
 */
public record GrammarWalker(Set<Return> places) {
    private static final ATN NETWORK = CqmParser._ATN;

    /** A parser state, with the call stack that says where to continue when its rule ends. */
    record Return(ATNState state, @Nullable Return caller, int hash) {
        Return(ATNState state, @Nullable Return caller) {
            this(state, caller, 31 * Objects.hashCode(caller) + state.stateNumber);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Return that
                    && hash == that.hash
                    && state.equals(that.state)
                    && Objects.equals(caller, that.caller);
        }
    }

    /** One way to continue: the tokens that may come next, and the enclosing grammar rules, innermost first. */
    record Option(IntervalSet tokens, List<Integer> rules) {}

    public static GrammarWalker empty(Language language) {
        int rule = language == Language.CQM ? CqmParser.RULE_cqmUnit : CqmParser.RULE_cqlUnit;
        return new GrammarWalker(Set.of(new Return(NETWORK.ruleToStartState[rule], null)));
    }

    /** True if some statement can start with these tokens. */
    public boolean isViable() {
        return !places.isEmpty();
    }

    public GrammarWalker then(int type) {
        return then(type, rule -> true);
    }

    /** Like {@link #then}, but matches the word only as a keyword, never as a name. */
    public GrammarWalker thenKeyword(int type) {
        return then(type, rule -> rule != CqmParser.RULE_name && rule != CqmParser.RULE_word);
    }

    private GrammarWalker then(int type, IntPredicate inRule) {
        Set<Return> reached = new HashSet<>();
        for (Return place : places) {
            walk(place.state, place.caller, state -> canStart(state, type), (transition, caller) -> {
                if (inRule.test(transition.target.ruleIndex)
                        && transition.matches(type, Token.MIN_USER_TOKEN_TYPE, NETWORK.maxTokenType)) {
                    reached.add(new Return(transition.target, caller));
                }
            });
        }
        return new GrammarWalker(reached);
    }

    /** Lists the ways to continue, leaving out the {@code foreign...} rules for SQL and other vendors' syntax. */
    List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (Return place : places) {
            walk(place.state, place.caller, state -> !isForeign(state.ruleIndex), (transition, caller) -> {
                List<Integer> rules = new ArrayList<>(List.of(transition.target.ruleIndex));
                for (Return outer = caller; outer != null; outer = outer.caller) {
                    rules.add(outer.state.ruleIndex);
                }
                if (rules.stream().noneMatch(GrammarWalker::isForeign)) {
                    options.add(new Option(transition.label(), rules));
                }
            });
        }
        return options;
    }

    private static boolean isForeign(int rule) {
        return CqmParser.ruleNames[rule].startsWith("foreign");
    }

    private static boolean canStart(ATNState state, int type) {
        IntervalSet first = NETWORK.nextTokens(state);
        return first.contains(type) || first.contains(Token.EPSILON);
    }

    /** Visits each transition that reads a token and can be reached without reading one. */
    private static void walk(
            ATNState state,
            @Nullable Return caller,
            Predicate<ATNState> worthIt,
            BiConsumer<Transition, @Nullable Return> visit) {
        if (state instanceof RuleStopState) {
            if (caller != null) {
                walk(caller.state, caller.caller, worthIt, visit);
            }
        } else if (worthIt.test(state)) {
            for (int i = 0; i < state.getNumberOfTransitions(); i++) {
                Transition transition = state.transition(i);
                if (transition instanceof RuleTransition call) {
                    walk(call.target, new Return(call.followState, caller), worthIt, visit);
                } else if (transition.isEpsilon()) {
                    walk(transition.target, caller, worthIt, visit);
                } else {
                    visit.accept(transition, caller);
                }
            }
        }
    }
}
