package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;
import static cqm.semantics.target.Support.BEFORE_5;
import static cqm.semantics.target.Support.EVERYWHERE;
import static cqm.semantics.target.Support.SINCE_4;
import static cqm.semantics.target.Support.VENDORS;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes the keys and values that the {@code compression} option accepts for each compressor. */
final class CompressionOptions {
    private static final String OLD_CLASS = "sstable_compression";
    private static final String CHUNK_HELP = "The size of a block. A read unpacks whole blocks.";
    private static final Scalar CHUNK = Scalar.such("a power of two, at most 1048576", text -> {
                int kibibytes = Integer.parseInt(text);
                return Integer.bitCount(kibibytes) == 1 && kibibytes > 0 && kibibytes <= 1 << 20;
            })
            .offering("16", "4", "64");

    private static final Entries LZ4 = Entries.of(
            option("lz4_compressor_type", Scalar.exactly("fast", "high"), "Whether to favour speed or size."),
            option(
                    "lz4_high_compressor_level",
                    Scalar.whole(1, 17).offering("9"),
                    "The level of the 'high' compressor. Higher is smaller and slower."));
    private static final Entries ZSTD = Entries.of(
            option("compression_level", Scalar.whole(-131_072, 22).offering("3"), "Higher is smaller and slower."));

    static final Entries ENTRIES = Entries.of(
                    option(
                            "enabled",
                            Scalar.ANY.offering("false", "true"),
                            "Set it to false, alone, for no compression."),
                    option("chunk_length_in_kb", CHUNK, CHUNK_HELP),
                    option(
                                    "min_compress_ratio",
                                    Scalar.decimal("0, or at least 1", ratio -> ratio != 0 && ratio < 1),
                                    "A block that shrinks less than this is stored as it is.")
                            .in(SINCE_4),
                    option("chunk_length_kb", CHUNK, CHUNK_HELP)
                            .in(BEFORE_5.and(VENDORS))
                            .renamedTo("chunk_length_in_kb"),
                    option(OLD_CLASS, Scalar.ANY, "The compressor's class; empty for none.")
                            .in(BEFORE_5.and(VENDORS))
                            .renamedTo("class"),
                    option("crc_check_chance", Scalar.ANY, "Now an option of the table itself.")
                            .in(BEFORE_5.and(VENDORS)))
            .withClasses(
                    "org.apache.cassandra.io.compress",
                    LZ4.named("LZ4Compressor", EVERYWHERE, "The fastest, and the default."),
                    ZSTD.named("ZstdCompressor", SINCE_4.and(VENDORS), "Smaller files for more processor time."),
                    Entries.of().named("SnappyCompressor", EVERYWHERE, "Much like LZ4."),
                    Entries.of().named("DeflateCompressor", EVERYWHERE, "Makes small files, but is slow."),
                    Entries.of().named("NoopCompressor", SINCE_4, "Checksums without compression."))
            .agreeing((entries, target) -> problem(entries));

    private CompressionOptions() {}

    private static @Nullable String problem(Map<String, String> entries) {
        if (!Boolean.parseBoolean(entries.getOrDefault("enabled", "true"))) {
            return entries.size() > 1 ? "Where 'enabled' is not true, `compression` takes no other key." : null;
        }
        return entries.isEmpty() || entries.containsKey("class") || entries.containsKey(OLD_CLASS)
                ? null
                : "`compression` needs a 'class'.";
    }
}
