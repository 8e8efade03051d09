package cqm.ide.completion;

import cqm.finding.RuleId;
import cqm.ide.completion.Suggestion.Kind;
import cqm.rules.Rules;
import cqm.syntax.facts.FactKind;
import cqm.syntax.tree.Declaration;
import cqm.text.Span;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Suggests facts and their arguments, in a model or in a comment. */
final class FactSuggestions {
    private static final Pattern NAME = Pattern.compile("(?<!\\w)@\\w*$");
    private static final Pattern ARGUMENTS = Pattern.compile("@(\\w+) *\\(([^)\\r\\n]*?)([A-Za-z][\\w-]*|)$");
    private static final List<String> PERIODS = List.of("second", "minute", "hour", "day", "week", "month", "year");
    private static final Set<FactKind> ON_TYPES =
            EnumSet.of(FactKind.COUNT, FactKind.GROWS, FactKind.KEEP, FactKind.UNIQUE, FactKind.IGNORE);
    private static final Set<FactKind> ON_MEMBERS =
            EnumSet.complementOf(EnumSet.of(FactKind.COUNT, FactKind.GROWS, FactKind.KEEP));

    private FactSuggestions() {}

    static Completions.Result within(CompletionRequest request) {
        int end = request.cursor().typed().end();
        Matcher name = NAME.matcher(request.typed());
        if (name.find()) {
            return new Completions.Result(new Span(end - name.group().length(), end), names(request));
        }
        Matcher arguments = ARGUMENTS.matcher(request.typed());
        FactKind kind = arguments.find() ? FactKind.named(arguments.group(1)) : null;
        return kind == null
                ? new Completions.Result(Span.at(end), List.of())
                : new Completions.Result(
                        new Span(end - arguments.group(3).length(), end),
                        arguments(kind, arguments.group(2), request).toList());
    }

    static List<Suggestion> names(CompletionRequest request) {
        boolean inBody = request.cursor().before().stream().anyMatch(word -> word.isAny("{", "("));
        boolean inComment =
                request.cursor().within() != null && !request.typed().startsWith("@");
        return (inBody ? ON_MEMBERS : ON_TYPES)
                .stream()
                        .filter(kind -> !inComment
                                || (kind != FactKind.KEY && kind != FactKind.UNIQUE && kind != FactKind.KEEP))
                        .map(kind -> {
                            String arguments = kind == FactKind.UNIQUE && !inBody ? "a, b" : kind.arguments();
                            Suggestion suggestion = Suggestion.of(Kind.FACT, "@" + kind.word(), kind.example())
                                    .described(kind.meaning());
                            return arguments.isEmpty()
                                    ? suggestion
                                    : suggestion.expanding("@" + kind.word() + "(${1:" + arguments + "})");
                        })
                        .toList();
    }

    private static Stream<Suggestion> arguments(FactKind kind, String written, CompletionRequest request) {
        boolean afterPer = written.matches("(?i).*\\bper\\s+");
        boolean afterValue = written.matches(".*\\w\\s+") && !afterPer;
        boolean hasPeriod = PERIODS.stream().anyMatch(written::contains);
        return switch (kind) {
            case IGNORE ->
                written.contains("\"")
                        ? Stream.empty()
                        : words(Rules.ids().stream().map(RuleId::id));
            case UNIQUE -> owners(request);
            case COUNT, GROWS ->
                !afterPer
                        ? words(Stream.of("per").filter(per -> afterValue))
                        : kind == FactKind.GROWS && !hasPeriod ? words(PERIODS.stream()) : owners(request);
            case KEEP -> words(PERIODS.stream().filter(period -> afterValue).map(period -> period + "s"));
            case SIZE -> words(Stream.of("B", "KB", "MB").filter(unit -> afterValue));
            default -> Stream.empty();
        };
    }

    /** The things that can follow {@code per} in a fact such as {@code @grows}. */
    private static Stream<Suggestion> owners(CompletionRequest request) {
        return request.context().statement() instanceof Declaration.Type type
                ? new ModelSuggestions(request).members(Stream.of(type.name().exact()))
                : words(Stream.of("partition"));
    }

    private static Stream<Suggestion> words(Stream<String> words) {
        return words.map(word -> Suggestion.of(Kind.VALUE, word, ""));
    }
}
