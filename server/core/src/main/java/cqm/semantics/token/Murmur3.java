package cqm.semantics.token;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The first half of the 128-bit MurmurHash3 for x64, with seed 0, as Cassandra computes it. */
final class Murmur3 {
    private static final long FIRST = 0x87c37b91114253d5L;
    private static final long SECOND = 0x4cf5ad432745937fL;

    private Murmur3() {}

    static long hash(byte[] key) {
        ByteBuffer input = ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN);
        long low = 0;
        long high = 0;
        while (input.remaining() >= 2 * Long.BYTES) {
            low = (Long.rotateLeft(low ^ mixLow(input.getLong()), 27) + high) * 5 + 0x52dce729;
            high = (Long.rotateLeft(high ^ mixHigh(input.getLong()), 31) + low) * 5 + 0x38495ab5;
        }
        low ^= mixLow(tail(input)) ^ key.length;
        high ^= mixHigh(tail(input)) ^ key.length;
        low += high;
        return finish(low) + finish(high + low);
    }

    /** Up to eight of the last bytes. Unlike the published algorithm, Cassandra extends each one's sign. */
    private static long tail(ByteBuffer input) {
        long word = 0;
        for (int shift = 0; shift < Long.SIZE && input.hasRemaining(); shift += Byte.SIZE) {
            word ^= (long) input.get() << shift;
        }
        return word;
    }

    private static long mixLow(long word) {
        return Long.rotateLeft(word * FIRST, 31) * SECOND;
    }

    private static long mixHigh(long word) {
        return Long.rotateLeft(word * SECOND, 33) * FIRST;
    }

    private static long finish(long state) {
        long mixed = (state ^ (state >>> 33)) * 0xff51afd7ed558ccdL;
        mixed = (mixed ^ (mixed >>> 33)) * 0xc4ceb9fe1a85ec53L;
        return mixed ^ (mixed >>> 33);
    }
}
