package cqm.ide.completion;

import cqm.ide.completion.Suggestion.Kind;
import cqm.parse.partial.Word;
import cqm.schema.Index;
import cqm.semantics.ddl.options.IndexOptions;
import cqm.semantics.ddl.options.KeyspaceOptions;
import cqm.semantics.ddl.options.MapOptionSpec;
import cqm.semantics.ddl.options.OptionSpec;
import cqm.semantics.ddl.options.ScalarOptionSpec;
import cqm.semantics.ddl.options.TableOptions;
import cqm.semantics.dialect.Feature;
import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Suggests the options of tables, keyspaces and indexes: their names, their usual values, and the keys of their maps.
 */
final class OptionSuggestions {
    private OptionSuggestions() {}

    static List<Suggestion> names(CompletionRequest request) {
        Set<String> given =
                request.since("with").stream().map(word -> word.name().value()).collect(Collectors.toSet());
        return specs(request)
                .filter(spec -> !given.contains(spec.name()))
                .map(spec -> Suggestion.of(Kind.OPTION, spec.name(), "")
                        .described(spec.description())
                        .expanding(spec.name() + (spec.value() instanceof MapOptionSpec ? " = {$1}" : " = ")))
                .toList();
    }

    static List<Suggestion> values(CompletionRequest request) {
        List<Word> written = request.since("with", "and");
        OptionSpec spec = written.size() < 2
                ? null
                : find(specs(request), written.get(0).name().value());
        if (spec == null || !(spec.value() instanceof MapOptionSpec entries)) {
            return usual(spec);
        }
        if (written.size() == 2) {
            return classes(entries, request)
                    .map(choice -> Suggestion.of(Kind.VALUE, "{'class': " + choice.text() + "}", "")
                            .documented(choice.documentation()))
                    .toList();
        }
        List<String> strings = written.stream()
                .map(Word::text)
                .filter(text -> text.startsWith("'"))
                .map(text -> text.replace("'", ""))
                .toList();
        int named = strings.indexOf("class") + 1;
        MapOptionSpec.Variant variant =
                named > 0 && named < strings.size() ? entries.variant(strings.get(named)) : null;
        Stream<OptionSpec> keys = Stream.concat(
                        entries.keys().stream(), variant == null ? Stream.empty() : variant.entries().keys().stream())
                .filter(key -> isCurrent(key, request));
        if (request.cursor().previous(1).is(":")) {
            String key = request.cursor().previous(2).text().replace("'", "");
            return key.equals("class") ? classes(entries, request).toList() : usual(find(keys, key));
        }
        Stream<Suggestion> classKey =
                entries.classes().isEmpty() || named > 0 ? Stream.empty() : Stream.of(string("class", ""));
        return Stream.concat(
                        classKey,
                        keys.filter(key -> !key.name().equals("class") && !strings.contains(key.name()))
                                .map(key -> string(key.name(), key.description())))
                .toList();
    }

    /** The editor closes a quote as it is typed, so the whole string is replaced. */
    static Completions.Result inString(CompletionRequest request, Word string) {
        List<Suggestion> strings =
                request.cursor().previous(1).is("using") && request.startsWith("create") && request.has(Feature.SAI)
                        ? List.of(
                                string("sai", "A storage-attached index."),
                                string("StorageAttachedIndex", "A storage-attached index."))
                        : request.startsWith("create", "alter")
                                ? values(request).stream()
                                        .filter(value -> value.text().startsWith("'"))
                                        .toList()
                                : List.of();
        boolean closedHere = string.text().length() == request.typed().length() + 1
                && string.text().endsWith("'");
        return new Completions.Result(
                closedHere ? string.span() : request.cursor().typed(),
                new TypedWord(request.typed(), request).narrow(strings));
    }

    private static Stream<OptionSpec> specs(CompletionRequest request) {
        List<Word> head = request.before().stream().limit(3).toList();
        List<OptionSpec> specs = head.stream().anyMatch(word -> word.is("keyspace"))
                ? KeyspaceOptions.ALL
                : head.stream().anyMatch(word -> word.is("index"))
                        ? IndexOptions.forKind(Index.Kind.SAI)
                        : TableOptions.ALL;
        return specs.stream().filter(spec -> isCurrent(spec, request));
    }

    private static boolean isCurrent(OptionSpec spec, CompletionRequest request) {
        return spec.support().includes(request.target()) && spec.successor() == null;
    }

    private static @Nullable OptionSpec find(Stream<OptionSpec> specs, String name) {
        return specs.filter(spec -> spec.name().equals(name)).findFirst().orElse(null);
    }

    private static Stream<Suggestion> classes(MapOptionSpec entries, CompletionRequest request) {
        return entries.classes().stream()
                .filter(variant -> variant.support().includes(request.target()))
                .map(variant -> string(variant.name(), variant.description()));
    }

    private static List<Suggestion> usual(@Nullable OptionSpec spec) {
        return spec != null && spec.value() instanceof ScalarOptionSpec scalar
                ? scalar.usual().stream()
                        .map(value -> Suggestion.of(Kind.VALUE, value, ""))
                        .toList()
                : List.of();
    }

    private static Suggestion string(String text, String description) {
        return Suggestion.of(Kind.VALUE, Identifiers.string(text), "").described(description);
    }
}
