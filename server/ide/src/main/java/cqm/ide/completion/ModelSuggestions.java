package cqm.ide.completion;

import cqm.ide.completion.Suggestion.Kind;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.query.TimePeriod;
import cqm.parse.grammar.ExpectedName;
import cqm.parse.partial.Word;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests a model's entities, paths, queries and functions. */
final class ModelSuggestions {
    private static final Pattern PLAIN_MEMBER = Pattern.compile("[a-z][a-z0-9_]*");

    private final CompletionRequest request;
    private final Model model;

    ModelSuggestions(CompletionRequest request) {
        this.request = request;
        this.model = request.model();
    }

    List<Suggestion> of(ExpectedName slot) {
        Stream<Suggestion> found =
                switch (slot) {
                    case ENTITY -> model.concepts().names().stream().map(this::type);
                    case PATH -> paths();
                    case MEMBER ->
                        members(request.since("update").stream()
                                .limit(1)
                                .map(word -> word.name().exact()));
                    case STEP -> Stream.concat(named(model.queryNames(), "query"), named(model.writeNames(), "write"));
                    case USED_TABLE ->
                        Stream.concat(
                                request.catalog().all(Table.class).stream()
                                        .map(table -> Suggestion.name(
                                                Kind.TABLE, table.name().name(), "table")),
                                model.derivedTableNames().stream()
                                        .map(name -> Suggestion.name(Kind.TABLE, name, "derived table")));
                    case AGGREGATE ->
                        Stream.of(
                                function("count", "count(*) AS ${1:total}"), function("sum", "sum($1) AS ${2:total}"));
                    default ->
                        Stream.concat(
                                TimePeriod.BUCKETS.stream()
                                        .map(TimePeriod::word)
                                        .map(period -> function(period, period + "($1)")),
                                Stream.of(function("hash", "hash($1, ${2:16})")));
                };
        return found.toList();
    }

    private Stream<Suggestion> paths() {
        List<Word> words = request.words();
        List<String> sources = IntStream.range(1, words.size())
                .filter(i -> words.get(i - 1).isAny("from", "join")
                        && model.type(words.get(i).name().exact()) != null)
                .mapToObj(i -> words.get(i).name().exact())
                .toList();
        List<Name> steps = request.cursor().qualifiers();
        if (sources.isEmpty()) {
            // Before FROM is typed, any type may be the one.
            return model.concepts().names().stream()
                    .flatMap(name -> Stream.concat(
                            model.scope(List.of(name)).membersAfter(steps).stream()
                                    .map(ModelSuggestions::member),
                            steps.isEmpty() ? Stream.of(type(name)) : Stream.empty()));
        }
        Stream<Suggestion> members =
                model.scope(sources).membersAfter(steps).stream().map(ModelSuggestions::member);
        return steps.isEmpty() && sources.size() > 1
                ? Stream.concat(members, sources.stream().map(this::type))
                : members;
    }

    Stream<Suggestion> members(Stream<String> types) {
        return types.flatMap(name -> Stream.ofNullable(model.type(name)))
                .flatMap(type -> type.members().values().stream())
                .map(ModelSuggestions::member);
    }

    /** Any word may name a member, so a reserved one needs no quotes. */
    private static Suggestion member(Member member) {
        String type = member.target() == null ? member.type().cql() : member.target();
        Suggestion suggestion = Suggestion.name(
                        Kind.COLUMN, member.name(), type + (member.isKey() ? ", key of " : ", in ") + member.owner())
                .documented(member.notes().documentation());
        return PLAIN_MEMBER.matcher(member.name()).matches() ? suggestion.inserting(member.name()) : suggestion;
    }

    private Suggestion type(String name) {
        EntityType type = Objects.requireNonNull(model.type(name));
        return Suggestion.of(Kind.ENTITY, name, type.isRelationship() ? "relationship" : "entity")
                .documented(type.notes().documentation());
    }

    private static Stream<Suggestion> named(Set<String> names, String detail) {
        return names.stream().map(name -> Suggestion.name(Kind.QUERY, name, detail));
    }

    private static Suggestion function(String name, String template) {
        return Suggestion.of(Kind.FUNCTION, name, "").expanding(template);
    }
}
