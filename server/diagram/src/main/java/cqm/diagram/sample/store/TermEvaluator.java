package cqm.diagram.sample.store;

import cqm.print.ExprPrinter;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.token.Buckets;
import cqm.semantics.token.CqlBytes;
import cqm.semantics.token.CqlOrder;
import cqm.syntax.tree.Expr;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the values in statements to {@link Datum}s for the data view, and compares and takes apart those values.
 */
public record TermEvaluator(Catalog catalog) {
    /** The last bytes of the least and of the greatest timeuuid of a time. */
    private static final long LEAST_REST = 0x8080808080808080L;

    private static final long GREATEST_REST = 0x7f7f7f7f7f7f7f7fL;

    /** The last step of a timeuuid's clock within a millisecond. */
    private static final long LAST_NANOS = 999_900;

    /** For a value that is made of literals. */
    public Datum of(Expr value, CqlType type) {
        return of(value, type, "");
    }

    /** {@code source} is the text that the term was read from. */
    public Datum of(Expr term, CqlType type, String source) {
        Expr value = evaluated(term, type);
        return new Datum(value, type, new ExprPrinter(source).print(value), CqlBytes.of(value, type, catalog));
    }

    /** Removes type hints and brackets, and computes the functions that turn a literal time into another type. */
    private Expr evaluated(Expr term, CqlType type) {
        if (term instanceof Expr.Hint hint) {
            return evaluated(hint.value(), type);
        } else if (term instanceof Expr.TupleOf brackets
                && brackets.elements().size() == 1
                && type instanceof NativeType) {
            return evaluated(brackets.elements().get(0), type);
        }
        if (!(term instanceof Expr.Call call) || call.arguments().size() != 1) {
            return term;
        }
        Instant time = Stream.of(NativeType.TIMESTAMP, NativeType.TIMEUUID)
                .map(from -> of(call.arguments().get(0), from).instant())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (time == null) {
            return term;
        }
        return switch (functionOf(call)) {
            case "mintimeuuid" -> SyntheticLiterals.uuid(Buckets.timeuuid(time, LEAST_REST));
            case "maxtimeuuid" -> SyntheticLiterals.uuid(Buckets.timeuuid(time.plusNanos(LAST_NANOS), GREATEST_REST));
            case "todate", "totimestamp" -> SyntheticLiterals.time(time, type);
            default -> term;
        };
    }

    /** The function's name with no underscores, since most functions have two spellings. */
    public static String functionOf(Expr.Call call) {
        return call.function().name().value().replace("_", "");
    }

    /** In ascending order, with null first. Values whose bytes are not known are compared by their text. */
    public int compare(@Nullable Datum a, @Nullable Datum b) {
        if (a == null || b == null) {
            return Boolean.compare(a != null, b != null);
        }
        return a.bytes() == null
                        || b.bytes() == null
                        || !a.type().freeze().equals(b.type().freeze())
                ? a.cql().compareTo(b.cql())
                : CqlOrder.compare(a.bytes(), b.bytes(), a.type(), catalog);
    }

    /** Compares the values that both lists have, in turn. */
    public int compare(List<? extends @Nullable Datum> a, List<? extends @Nullable Datum> b) {
        int order = 0;
        for (int i = 0; order == 0 && i < Math.min(a.size(), b.size()); i++) {
            order = compare(a.get(i), b.get(i));
        }
        return order;
    }

    /** The elements of a list or a set, or the values of a map. */
    public List<Datum> elements(@Nullable Datum collection) {
        if (collection == null || !collection.type().isCollection()) {
            return List.of();
        }
        List<CqlType> parts = collection.type().parts();
        List<Expr> elements = collection.expr() instanceof Expr.ListOf list
                ? list.elements()
                : collection.expr() instanceof Expr.SetOf set
                        ? set.elements()
                        : entries(collection).stream()
                                .map(Expr.MapOf.Entry::value)
                                .toList();
        return elements.stream()
                .map(element -> of(element, parts.get(parts.size() - 1)))
                .toList();
    }

    /** The keys of a map, in the order of its {@link #elements}. */
    public List<Datum> keys(@Nullable Datum map) {
        return map == null || !(map.type() instanceof CqlType.MapOf type)
                ? List.of()
                : entries(map).stream()
                        .map(entry -> of(entry.key(), type.key()))
                        .toList();
    }

    private static List<Expr.MapOf.Entry> entries(Datum map) {
        return map.expr() instanceof Expr.MapOf written ? written.entries() : List.of();
    }

    /** The values of a map by their keys, or the elements of a set by themselves, in the order in which they are stored. */
    public NavigableMap<Datum, Datum> sorted(@Nullable Datum collection) {
        List<Datum> values = elements(collection);
        List<Datum> keys = collection != null && collection.type() instanceof CqlType.MapOf ? keys(collection) : values;
        NavigableMap<Datum, Datum> sorted = new TreeMap<>(this::compare);
        for (int i = 0; i < keys.size(); i++) {
            sorted.put(keys.get(i), values.get(i));
        }
        return sorted;
    }
}
