package cqm.semantics.token;

import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.UserType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The order in which Cassandra stores the values of a type: that of an ascending clustering column, or of a set. */
public final class CqlOrder {
    private CqlOrder() {}

    /** Compares two values of one type, as {@link CqlBytes} writes them. Null comes first, and then the empty value. */
    public static int compare(byte @Nullable [] a, byte @Nullable [] b, CqlType type, Catalog catalog) {
        if (a == null || b == null) {
            return Boolean.compare(a != null, b != null);
        } else if (a.length == 0 || b.length == 0) {
            return Integer.compare(a.length, b.length);
        } else if (type instanceof NativeType simple) {
            return compare(a, b, simple);
        }
        UserType definition = type instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null;
        List<CqlType> types = definition == null
                ? type.parts()
                : List.copyOf(definition.fields().values());
        if (types.isEmpty()) {
            return Arrays.compareUnsigned(a, b);
        }
        List<byte @Nullable []> first = parts(a, type);
        List<byte @Nullable []> second = parts(b, type);
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            // The types repeat for each element of a collection, and for each key and value of a map.
            int order = compare(partAt(first, i), partAt(second, i), types.get(i % types.size()), catalog);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static int compare(byte[] a, byte[] b, NativeType type) {
        return switch (type) {
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER, VARINT, TIMESTAMP ->
                new BigInteger(a).compareTo(new BigInteger(b));
            case FLOAT ->
                Float.compare(ByteBuffer.wrap(a).getFloat(), ByteBuffer.wrap(b).getFloat());
            case DOUBLE ->
                Double.compare(
                        ByteBuffer.wrap(a).getDouble(), ByteBuffer.wrap(b).getDouble());
            case DECIMAL -> decimal(a).compareTo(decimal(b));
            case UUID, TIMEUUID -> compareIds(a, b, type);
            case ASCII, TEXT, BLOB, BOOLEAN, DATE, TIME, INET, DURATION -> Arrays.compareUnsigned(a, b);
        };
    }

    /** By version, then by time if they have one. Ties go by the bytes, which only a {@code timeuuid} reads as signed. */
    private static int compareIds(byte[] a, byte[] b, NativeType type) {
        UUID first = CqlBytes.uuid(a);
        UUID second = CqlBytes.uuid(b);
        int order = Integer.compare(first.version(), second.version());
        if (order == 0 && first.version() == 1) {
            order = Long.compare(first.timestamp(), second.timestamp());
        }
        return order != 0 ? order : type == NativeType.TIMEUUID ? Arrays.compare(a, b) : Arrays.compareUnsigned(a, b);
    }

    private static BigDecimal decimal(byte[] bytes) {
        return new BigDecimal(
                new BigInteger(bytes, Integer.BYTES, bytes.length - Integer.BYTES),
                ByteBuffer.wrap(bytes).getInt());
    }

    private static byte @Nullable [] partAt(List<byte @Nullable []> parts, int index) {
        return index < parts.size() ? parts.get(index) : null;
    }

    /** Each part has its length before it, except in a vector, whose elements are all of one size. */
    private static List<byte @Nullable []> parts(byte[] bytes, CqlType type) {
        ByteBuffer rest = ByteBuffer.wrap(bytes).position(type.isCollection() ? Integer.BYTES : 0);
        List<byte @Nullable []> parts = new ArrayList<>();
        while (rest.hasRemaining()) {
            int length = type instanceof CqlType.VectorOf vector ? bytes.length / vector.dimension() : rest.getInt();
            byte[] part = length < 0 ? null : new byte[length];
            if (part != null) {
                rest.get(part);
            }
            parts.add(part);
        }
        return parts;
    }
}
