package cqm.schema;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The built-in CQL types that take no type arguments, such as {@code int} and {@code text}. */
public enum NativeType implements CqlType {
    ASCII,
    BIGINT,
    BLOB,
    BOOLEAN,
    COUNTER,
    DATE,
    DECIMAL,
    DOUBLE,
    DURATION,
    FLOAT,
    INET,
    INT,
    SMALLINT,
    TEXT,
    TIME,
    TIMESTAMP,
    TIMEUUID,
    TINYINT,
    UUID,
    VARINT;

    private static final Map<String, NativeType> BY_NAME = new HashMap<>(Map.of("varchar", TEXT));

    static {
        for (NativeType type : values()) {
            BY_NAME.put(type.cql(), type);
        }
    }

    public static @Nullable NativeType named(String name) {
        return BY_NAME.get(name);
    }

    @Override
    public String cql() {
        return name().toLowerCase(Locale.ROOT);
    }
}
