package cqm.semantics.functions;

import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.DATE;
import static cqm.schema.NativeType.DURATION;
import static cqm.schema.NativeType.TEXT;
import static cqm.schema.NativeType.TIME;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.UUID;
import static cqm.semantics.functions.NativeFunction.ALWAYS;
import static cqm.semantics.functions.NativeFunction.Place.ANYWHERE;
import static cqm.semantics.functions.NativeFunction.Place.REMOVED;
import static cqm.semantics.functions.NativeFunction.Place.SELECTOR;
import static cqm.semantics.functions.NativeFunction.Place.VALUE;
import static cqm.semantics.functions.NativeFunction.SINCE_4;
import static cqm.semantics.functions.NativeFunction.SINCE_5;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.dialect.Support;
import cqm.semantics.types.TypeRelations;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The catalogue of built-in functions. Those whose types follow from their arguments are typed by {@link cqm.semantics.expressions.GenericSignatures}. */
public final class NativeFunctions {
    private static final Map<String, NativeFunction> BY_NAME = new HashMap<>();
    private static final Map<String, List<FunctionSignature>> OVERLOADS = new HashMap<>();
    private static final List<NativeFunction> LISTED = new ArrayList<>();

    static {
        time();
        numbers();
        blobs();
        generic();
        unlisted();
    }

    private NativeFunctions() {}

    /** Returns the functions of Cassandra 5.0, each once. */
    public static List<NativeFunction> all() {
        return Collections.unmodifiableList(LISTED);
    }

    /** Finds a function by its current or old spelling, in lower case. */
    public static @Nullable NativeFunction named(String name) {
        return BY_NAME.get(name);
    }

    /** Finds the built-in function that a call names, or returns null if it names none. */
    public static @Nullable NativeFunction named(QualifiedName written) {
        Name keyspace = written.keyspace();
        return keyspace == null || keyspace.value().equals("system")
                ? named(written.name().value())
                : null;
    }

    /** Returns the function's overloads, or null if it is generic. */
    public static @Nullable List<FunctionSignature> overloads(NativeFunction function) {
        return OVERLOADS.get(function.name());
    }

    public static boolean isGeneric(FunctionSignature signature) {
        String name = signature.name();
        return BY_NAME.containsKey(name) && !OVERLOADS.containsKey(name);
    }

    private static void time() {
        fixed("uuid", ALWAYS, "A random UUID.", takes(UUID));
        fixed("now", ALWAYS, "A new, unique timeuuid for this moment on the coordinator.", takes(TIMEUUID));
        fixed("current_timeuuid", SINCE_4, "The same as now().", takes(TIMEUUID));
        fixed("current_timestamp", SINCE_4, "This moment on the coordinator.", takes(TIMESTAMP));
        fixed("current_date", SINCE_4, "Today in UTC.", takes(DATE));
        fixed("current_time", SINCE_4, "The time of day in UTC.", takes(TIME));
        fixed(
                "min_timeuuid",
                ALWAYS,
                "The first timeuuid of a moment, to start a range. Never store it.",
                takes(TIMEUUID, TIMESTAMP));
        fixed(
                "max_timeuuid",
                ALWAYS,
                "The last timeuuid of a moment, to end a range. Never store it.",
                takes(TIMEUUID, TIMESTAMP));
        fixed("to_date", ALWAYS, "The day of a moment, in UTC.", takes(DATE, TIMEUUID), takes(DATE, TIMESTAMP));
        fixed(
                "to_timestamp",
                ALWAYS,
                "The moment of a timeuuid, or the start of a day in UTC.",
                takes(TIMESTAMP, TIMEUUID),
                takes(TIMESTAMP, DATE));
        fixed(
                "to_unix_timestamp",
                ALWAYS,
                "Milliseconds since 1970.",
                takes(BIGINT, TIMEUUID),
                takes(BIGINT, TIMESTAMP),
                takes(BIGINT, DATE));
        fixed(
                "floor",
                SINCE_4,
                "Rounds a time down to a multiple of a duration, counted from an optional start.",
                takes(TIMESTAMP, TIMESTAMP, DURATION),
                takes(TIMESTAMP, TIMESTAMP, DURATION, TIMESTAMP),
                takes(TIMESTAMP, TIMEUUID, DURATION),
                takes(TIMESTAMP, TIMEUUID, DURATION, TIMESTAMP),
                takes(DATE, DATE, DURATION),
                takes(DATE, DATE, DURATION, DATE),
                takes(TIME, TIME, DURATION));
        add("dateof", "dateof", REMOVED, ALWAYS, "toTimestamp", List.of(takes(TIMESTAMP, TIMEUUID)));
        add("unixtimestampof", "unixtimestampof", REMOVED, ALWAYS, "toUnixTimestamp", List.of(takes(BIGINT, TIMEUUID)));
    }

    private static void numbers() {
        List<FunctionSignature> keepType =
                TypeRelations.NUMBERS.stream().map(type -> takes(type, type)).toList();
        add("abs", "abs", ANYWHERE, SINCE_5, "The number without its sign.", keepType);
        add("exp", "exp", ANYWHERE, SINCE_5, "e to the power of the number.", keepType);
        add("log", "log", ANYWHERE, SINCE_5, "The natural logarithm.", keepType);
        add("log10", "log10", ANYWHERE, SINCE_5, "The logarithm to base 10.", keepType);
        add("round", "round", ANYWHERE, SINCE_5, "The nearest whole number.", keepType);
        add(
                "sum",
                "sum",
                SELECTOR,
                ALWAYS,
                "The total over the rows, in the column's own type, so it can overflow.",
                keepType);
        add(
                "avg",
                "avg",
                SELECTOR,
                ALWAYS,
                "The mean over the rows, in the column's own type, so whole numbers stay whole.",
                keepType);
        add("count_rows", "countRows", SELECTOR, ALWAYS, "The same as count(*).", List.of(takes(BIGINT)));
    }

    private static void blobs() {
        for (NativeType type : NativeType.values()) {
            if (type != BLOB) {
                fixed(type.cql() + "_as_blob", ALWAYS, "The bytes that the value is stored as.", takes(BLOB, type));
                fixed("blob_as_" + type.cql(), ALWAYS, "The value that is stored as these bytes.", takes(type, BLOB));
            }
        }
        fixed("varchar_as_blob", ALWAYS, "The same as text_as_blob.", takes(BLOB, TEXT));
        fixed("blob_as_varchar", ALWAYS, "The same as blob_as_text.", takes(TEXT, BLOB));
    }

    /** Registers the functions behind {@code CAST} and the operators, which {@link #all} leaves out. */
    private static void unlisted() {
        int listed = LISTED.size();
        for (NativeType type : NativeType.values()) {
            String name = type.cql();
            List<FunctionSignature> overloads = Operators.casts(type);
            if (!overloads.isEmpty()) {
                String oldName = "castAs" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
                add(
                        "cast_as_" + name,
                        oldName,
                        ANYWHERE,
                        ALWAYS,
                        "The same as CAST(value AS " + name + ").",
                        overloads);
            }
        }
        Operators.FUNCTIONS.forEach((name, sign) ->
                add(name, name, ANYWHERE, SINCE_4, "The operator " + sign + ".", Operators.binary(sign)));
        add("_negate", "_negate", ANYWHERE, SINCE_4, "The number with the other sign.", Operators.NEGATION);
        LISTED.subList(listed, LISTED.size()).clear();
    }

    private static void generic() {
        early("token", "(partition key) -> bigint", ANYWHERE, "The place of a partition on the ring.");
        early("count", "(any) -> bigint", SELECTOR, "The number of rows, or of those where the value is not null.");
        early("min", "(T) -> T", SELECTOR, "The smallest value in the rows.");
        early("max", "(T) -> T", SELECTOR, "The largest value in the rows.");
        early("to_json", "(any) -> text", ANYWHERE, "The value as JSON.");
        early("from_json", "(text) -> T", VALUE, "JSON read as the type of the column that it is given to.");
        early("ttl", "(column) -> int", SELECTOR, "The seconds until the cell expires; null if it never does.");
        early("writetime", "(column) -> bigint", SELECTOR, "When the cell was written, in microseconds since 1970.");
        recent("maxwritetime", "(column) -> bigint", SELECTOR, "When any part of the column was last written.");
        recent("map_keys", "(map<K, V>) -> set<K>", ANYWHERE, "The keys of a map.");
        recent("map_values", "(map<K, V>) -> list<V>", ANYWHERE, "The values of a map.");
        recent("collection_count", "(collection) -> int", ANYWHERE, "The number of elements.");
        recent("collection_min", "(set or list of T) -> T", ANYWHERE, "The smallest element.");
        recent("collection_max", "(set or list of T) -> T", ANYWHERE, "The largest element.");
        recent("collection_sum", "(set or list of numbers) -> number", ANYWHERE, "The total of the elements.");
        recent("collection_avg", "(set or list of numbers) -> number", ANYWHERE, "The mean of the elements.");
        recent("mask_null", "(T) -> T", ANYWHERE, "Hides the value as null.");
        recent("mask_default", "(T) -> T", ANYWHERE, "Hides the value as a fixed one of its type.");
        recent("mask_replace", "(T, T) -> T", ANYWHERE, "Hides the first value as the second.");
        recent(
                "mask_hash",
                "(any, [algorithm text]) -> blob",
                ANYWHERE,
                "Hides the value as its hash, by default SHA-256.");
        recent(
                "mask_inner",
                "(text, first int, last int, [padding text]) -> text",
                ANYWHERE,
                "Hides all but the first and last characters.");
        recent(
                "mask_outer",
                "(text, first int, last int, [padding text]) -> text",
                ANYWHERE,
                "Hides the first and last characters.");
        String vectors = "(vector<float, n>, vector<float, n>) -> float";
        recent("similarity_cosine", vectors, ANYWHERE, "How alike two vectors are, by the angle between them.");
        recent("similarity_euclidean", vectors, ANYWHERE, "How alike two vectors are, by the distance between them.");
        recent(
                "similarity_dot_product",
                vectors,
                ANYWHERE,
                "How alike two vectors of length 1 are, by their dot product.");
    }

    private static FunctionSignature takes(CqlType returns, CqlType... parameters) {
        return FunctionSignature.of("", returns, parameters);
    }

    private static void fixed(String name, Support support, String description, FunctionSignature... overloads) {
        add(name, name.replace("_", ""), ANYWHERE, support, description, List.of(overloads));
    }

    private static void add(
            String name,
            String oldName,
            NativeFunction.Place place,
            Support support,
            String description,
            List<FunctionSignature> overloads) {
        List<FunctionSignature> named = new ArrayList<>();
        List<String> shown = new ArrayList<>();
        for (FunctionSignature each : overloads) {
            named.add(new FunctionSignature(name, each.parameters(), each.returns(), place == SELECTOR));
            shown.add(name + each.parameterList() + " -> " + each.returns().cql());
        }
        OVERLOADS.put(name, named);
        register(new NativeFunction(name, oldName, List.copyOf(shown), description, place, support));
    }

    private static void early(String name, String signature, NativeFunction.Place place, String description) {
        register(
                new NativeFunction(name, name.replace("_", ""), List.of(name + signature), description, place, ALWAYS));
    }

    private static void recent(String name, String signature, NativeFunction.Place place, String description) {
        register(new NativeFunction(name, name, List.of(name + signature), description, place, SINCE_5));
    }

    private static void register(NativeFunction function) {
        BY_NAME.put(function.name(), function);
        BY_NAME.put(function.oldName(), function);
        if (function.place() != REMOVED) {
            LISTED.add(function);
        }
    }
}
