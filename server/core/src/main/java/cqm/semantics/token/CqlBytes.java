package cqm.semantics.token;

import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.UserType;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.syntax.tree.Expr;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Encodes a CQL literal as the bytes that Cassandra stores and hashes. */
public final class CqlBytes {
    /** Anything else could be a host name, which must not be looked up. */
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\p{XDigit}*:[\\p{XDigit}:.]+");

    private static final Set<CqlType> VECTOR_ELEMENTS =
            Set.of(NativeType.FLOAT, NativeType.DOUBLE, NativeType.INT, NativeType.BIGINT);

    private static final int NULL_LENGTH = -1;

    private final Catalog catalog;
    private final TermChecker values;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private CqlBytes(Catalog catalog) {
        this.catalog = catalog;
        this.values = new TermChecker(catalog, null);
    }

    /** Null if the value is not a literal of the type, or if the server's clock, zones or name service would decide. */
    public static byte @Nullable [] of(Expr value, CqlType type, Catalog catalog) {
        CqlBytes bytes = new CqlBytes(catalog);
        try {
            return bytes.write(value, type) ? bytes.out.toByteArray() : null;
        } catch (RefusedException | UnknownHostException invalid) {
            return null;
        }
    }

    /** Reads the bytes of a uuid or a timeuuid. */
    static UUID uuid(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return new UUID(buffer.getLong(), buffer.getLong());
    }

    private boolean write(Expr value, CqlType type) throws UnknownHostException {
        if (type == NativeType.FLOAT || type == NativeType.DOUBLE) {
            return writeReal(value, type);
        }
        Object constant = read(value, type).constant();
        if (type instanceof NativeType simple) {
            return value instanceof Expr.Literal literal
                    && literal.kind() != Expr.Literal.Kind.NULL
                    && write(literal.text(), constant, simple);
        }
        if (value instanceof Expr.TupleOf tuple && type instanceof CqlType.TupleOf) {
            return writeParts(tuple.elements(), type.parts());
        }
        if (value instanceof Expr.FieldsOf fields && type instanceof CqlType.User user) {
            UserType definition = catalog.find(UserType.class, user.name());
            return definition != null
                    && writeParts(
                            inOrder(fields, definition),
                            List.copyOf(definition.fields().values()));
        }
        if (value instanceof Expr.ListOf list && type instanceof CqlType.VectorOf vector) {
            return writeVector(list.elements(), vector.element());
        }
        List<List<Expr>> elements = type.isCollection() ? elements(value, type) : null;
        if (elements == null) {
            return false;
        }
        number(elements.size(), Integer.BYTES);
        for (List<Expr> element : elements) {
            if (!writeParts(element, type.parts())) {
                return false;
            }
        }
        return true;
    }

    private boolean write(String text, @Nullable Object constant, NativeType type) throws UnknownHostException {
        if (constant instanceof Long whole) {
            number(whole, TypeRelations.fixedSize(type));
        } else if (constant instanceof String string) {
            out.writeBytes(string.getBytes(StandardCharsets.UTF_8));
        } else if (constant instanceof Boolean truth) {
            out.write(truth ? 1 : 0);
        } else if (constant instanceof UUID id) {
            number(id.getMostSignificantBits(), Long.BYTES);
            number(id.getLeastSignificantBits(), Long.BYTES);
        } else if (constant instanceof BigDecimal exact) {
            number(exact.scale(), type == NativeType.DECIMAL ? Integer.BYTES : 0);
            out.writeBytes(exact.unscaledValue().toByteArray());
        } else if (type == NativeType.BLOB) {
            out.writeBytes(HexFormat.of().parseHex(text.substring("0x".length())));
        } else if (type == NativeType.INET && ADDRESS.matcher(text).matches()) {
            out.writeBytes(InetAddress.getByName(text).getAddress());
        } else {
            return false;
        }
        return true;
    }

    /** From the text, since a checked value keeps neither NaN nor the sign of a zero. */
    private boolean writeReal(Expr value, CqlType type) {
        if (!(value instanceof Expr.Literal literal)
                || (literal.kind() != Expr.Literal.Kind.FLOAT && literal.kind() != Expr.Literal.Kind.INTEGER)) {
            return false;
        }
        String text = literal.text();
        number(
                type == NativeType.FLOAT
                        ? Float.floatToIntBits(Float.parseFloat(text))
                        : Double.doubleToLongBits(Double.parseDouble(text)),
                TypeRelations.fixedSize(type));
        return true;
    }

    /** Only vectors of the usual numbers are written, whose elements need no length before them. */
    private boolean writeVector(List<Expr> elements, CqlType type) throws UnknownHostException {
        for (Expr element : elements) {
            if (!VECTOR_ELEMENTS.contains(type) || !write(element, type)) {
                return false;
            }
        }
        return true;
    }

    /** Writes each part with its length before it. */
    private boolean writeParts(List<Expr> parts, List<CqlType> types) {
        for (int i = 0; i < parts.size(); i++) {
            if (read(parts.get(i), types.get(i)).isNull()) {
                number(NULL_LENGTH, Integer.BYTES);
                continue;
            }
            byte[] part = of(parts.get(i), types.get(i), catalog);
            if (part == null) {
                return false;
            }
            number(part.length, Integer.BYTES);
            out.writeBytes(part);
        }
        return true;
    }

    /** A collection's elements, or keys and values, in stored order; null if one of them is not a literal. */
    private @Nullable List<List<Expr>> elements(Expr value, CqlType type) {
        if (value instanceof Expr.ListOf list) {
            return list.elements().stream().map(List::of).toList();
        }
        List<List<Expr>> written = value instanceof Expr.MapOf map
                ? map.entries().stream()
                        .map(entry -> List.of(entry.key(), entry.value()))
                        .toList()
                : value instanceof Expr.SetOf set
                        ? set.elements().stream().map(List::of).toList()
                        : null;
        if (written == null || written.size() < 2) {
            return written;
        }
        CqlType keyType = type.parts().get(0);
        SortedMap<byte[], List<Expr>> sorted = new TreeMap<>((a, b) -> CqlOrder.compare(a, b, keyType, catalog));
        for (List<Expr> element : written) {
            byte[] key = of(element.get(0), keyType, catalog);
            if (key == null) {
                return null;
            }
            sorted.put(key, element);
        }
        return List.copyOf(sorted.values());
    }

    private static List<Expr> inOrder(Expr.FieldsOf written, UserType type) {
        Map<String, Expr> fields = new LinkedHashMap<>();
        Expr nothing = new Expr.Literal(Expr.Literal.Kind.NULL, "null", written.span());
        type.fields().keySet().forEach(name -> fields.put(name, nothing));
        written.entries().forEach(entry -> fields.replace(entry.field().value(), entry.value()));
        return List.copyOf(fields.values());
    }

    private KnownValue read(Expr value, CqlType type) {
        return values.check(value, Receiver.named("the key", type));
    }

    private void number(long value, int bytes) {
        for (int shift = (bytes - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            out.write((int) (value >>> shift));
        }
    }
}
