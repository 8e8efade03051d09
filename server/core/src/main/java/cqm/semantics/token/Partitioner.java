package cqm.semantics.token;

import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.syntax.tree.Expr;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes the token of a partition key, as Cassandra's {@code token()} does with the default partitioner. */
public final class Partitioner {
    private static final int LONGEST_KEY = 0xFFFF;

    private Partitioner() {}

    /**
     * A timestamp without a zone is taken to be in UTC.
     *
     * @param key a value for each partition key column, in key order
     * @return null unless they are all literals that make a valid key
     */
    public static @Nullable Long of(Table table, List<Expr> key, Catalog catalog) {
        if (key.size() != table.partitionKey().size()) {
            return null;
        }
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int i = 0; i < key.size(); i++) {
            byte[] part = CqlBytes.of(key.get(i), table.partitionKey().get(i).type(), catalog);
            if (part == null) {
                return null;
            }
            joined.writeBytes(
                    key.size() == 1
                            ? part
                            : ByteBuffer.allocate(part.length + 3)
                                    .putShort((short) part.length)
                                    .put(part)
                                    .array());
        }
        if (joined.size() == 0 || joined.size() > LONGEST_KEY) {
            return null;
        }
        long hash = Murmur3.hash(joined.toByteArray());
        // The least token marks the start of the ring, and no key has it.
        return hash == Long.MIN_VALUE ? Long.MAX_VALUE : hash;
    }
}
