package cqm.ide.completion;

import cqm.ide.completion.Suggestion.Kind;
import cqm.parse.grammar.ExpectedName;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.NativeType;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.semantics.ddl.common.SystemSchema;
import cqm.semantics.dialect.Feature;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.semantics.restrictions.KeyWording;
import cqm.settings.Target;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggests the names of keyspaces, tables, indexes, types and functions. */
final class SchemaSuggestions {
    private static final List<Suggestion> BUILT_IN_TYPES = Stream.concat(
                    Arrays.stream(NativeType.values()).map(type -> Suggestion.of(Kind.TYPE, type.cql(), "")),
                    Stream.of(
                                    "list<${1:text}>",
                                    "set<${1:text}>",
                                    "map<${1:text}, ${2:text}>",
                                    "frozen<$1>",
                                    "tuple<$1>",
                                    "vector<${1:float}, ${2:384}>")
                            .map(template -> Suggestion.of(Kind.TYPE, template.substring(0, template.indexOf('<')), "")
                                    .expanding(template)))
            .toList();

    private final CompletionRequest request;
    private final Catalog catalog;
    /** The keyspace before the dot, if the name has one. */
    private final @Nullable String keyspace;

    SchemaSuggestions(CompletionRequest request) {
        this.request = request;
        this.catalog = request.catalog();
        List<Name> qualifiers = request.cursor().qualifiers();
        this.keyspace = qualifiers.isEmpty() ? null : qualifiers.get(0).value();
    }

    List<Suggestion> of(ExpectedName slot) {
        Stream<Suggestion> found =
                switch (slot) {
                    case KEYSPACE, NEW_OBJECT -> keyspaces();
                    case TABLE ->
                        Stream.concat(
                                tables(table -> table.base() == null || request.startsWith("select")), keyspaces());
                    case VIEW -> Stream.concat(tables(table -> table.base() != null), keyspaces());
                    case INDEX ->
                        objects(Table.class)
                                .flatMap(table -> table.indexes().stream()
                                        .map(index -> Suggestion.name(
                                                Kind.TABLE,
                                                index.name(),
                                                "index on " + table.name().name())));
                    case USER_TYPE -> userTypes();
                    case TYPE -> Stream.concat(keyspace == null ? builtInTypes() : Stream.empty(), userTypes());
                    case USER_FUNCTION -> userFunctions();
                    default -> Stream.concat(userFunctions(), nativeFunctions());
                };
        return found.toList();
    }

    private Stream<Suggestion> keyspaces() {
        if (keyspace != null) {
            return Stream.empty();
        }
        Stream<? extends SchemaObject> objects =
                Stream.concat(catalog.all(Keyspace.class).stream(), catalog.all(Table.class).stream());
        Stream<String> system = request.startsWith("select", "use")
                ? SystemSchema.objects().stream().map(object -> object.name().keyspace())
                : Stream.empty();
        return Stream.concat(objects.map(object -> object.name().keyspace()), system)
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> Suggestion.name(Kind.KEYSPACE, name, "keyspace"));
    }

    /** A table of another keyspace is inserted with that keyspace's name. */
    private Stream<Suggestion> tables(Predicate<Table> wanted) {
        String current = keyspace != null ? keyspace : catalog.keyspace();
        return (keyspace != null ? objects(Table.class) : catalog.all(Table.class).stream())
                .filter(wanted)
                .sorted(Comparator.comparing(table -> !table.name().mayBeIn(current)))
                .map(table -> {
                    boolean near = table.name().mayBeIn(current) && (!current.isEmpty() || !isCreatedHere(table));
                    String key = table.partitionKey().isEmpty() ? "" : "by " + KeyWording.tuple(table.partitionKey());
                    Suggestion suggestion = Suggestion.name(
                                    Kind.TABLE, table.name().name(), key)
                            .documented(table.notes().documentation());
                    return near ? suggestion : suggestion.inserting(table.name().cql(current));
                });
    }

    /** A script that creates {@code shop.users} and has no {@code USE} must go on naming the keyspace. */
    private boolean isCreatedHere(Table table) {
        Origin origin = table.origin();
        return origin != null
                && origin.segment().file().equals(request.context().segment().file());
    }

    private Stream<Suggestion> builtInTypes() {
        return BUILT_IN_TYPES.stream().filter(type -> !type.label().equals("vector") || request.has(Feature.VECTORS));
    }

    private Stream<Suggestion> userTypes() {
        return objects(UserType.class)
                .map(type -> Suggestion.name(Kind.USER_TYPE, type.name().name(), "user type"));
    }

    private Stream<Suggestion> userFunctions() {
        return objects(UserFunctions.class)
                .map(functions ->
                        Suggestion.name(Kind.FUNCTION, functions.name().name(), "user function"));
    }

    private Stream<Suggestion> nativeFunctions() {
        Target target = request.target();
        NativeFunction.Place barred = request.cursor().slots().contains(ExpectedName.SELECTED_COLUMN)
                ? NativeFunction.Place.VALUE
                : NativeFunction.Place.SELECTOR;
        return NativeFunctions.all().stream()
                .filter(function -> (keyspace == null || keyspace.equals("system"))
                        && function.place() != barred
                        && function.place() != NativeFunction.Place.REMOVED)
                .filter(function -> function.support(spelling(function, target)).includes(target))
                .map(function -> {
                    String name = spelling(function, target);
                    String signature = function.signatures().get(0);
                    return Suggestion.of(Kind.FUNCTION, name, signature)
                            .expanding(name + (signature.contains("()") ? "()" : "($1)"))
                            .described(function.description());
                });
    }

    /** Cassandra 5.0 renamed its functions. On other targets the old name is offered, since it is the one that works. */
    private static String spelling(NativeFunction function, Target target) {
        return Feature.SNAKE_CASE_FUNCTIONS.isIn(target) ? function.name() : function.oldName();
    }

    private <T extends SchemaObject> Stream<T> objects(Class<T> kind) {
        String wanted = keyspace != null ? keyspace : catalog.keyspace();
        Stream<T> all = SystemSchema.isSystem(wanted)
                ? SystemSchema.objects().stream().filter(kind::isInstance).map(kind::cast)
                : catalog.all(kind).stream();
        return all.filter(object -> object.name().mayBeIn(wanted));
    }
}
