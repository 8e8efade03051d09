package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;
import static cqm.semantics.dialect.Support.BEFORE_5;
import static cqm.semantics.dialect.Support.EVERYWHERE;
import static cqm.semantics.dialect.Support.SINCE_4;
import static cqm.semantics.dialect.Support.VENDORS;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes the keys and values that the {@code compression} option accepts for each compressor. */
final class CompressionOptions {
    private static final String OLD_CLASS = "sstable_compression";
    private static final String CHUNK_HELP = "The size of a block. A read unpacks whole blocks.";
    private static final ScalarOptionSpec CHUNK = ScalarOptionSpec.such("a power of two, at most 1048576", text -> {
                int kibibytes = Integer.parseInt(text);
                return Integer.bitCount(kibibytes) == 1 && kibibytes > 0 && kibibytes <= 1 << 20;
            })
            .offering("16", "4", "64");

    private static final MapOptionSpec LZ4 = MapOptionSpec.of(
            option("lz4_compressor_type", ScalarOptionSpec.exactly("fast", "high"), "Whether to favour speed or size."),
            option(
                    "lz4_high_compressor_level",
                    ScalarOptionSpec.whole(1, 17).offering("9"),
                    "The level of the 'high' compressor. Higher is smaller and slower."));
    private static final MapOptionSpec ZSTD = MapOptionSpec.of(option(
            "compression_level", ScalarOptionSpec.whole(-131_072, 22).offering("3"), "Higher is smaller and slower."));

    static final MapOptionSpec ENTRIES = MapOptionSpec.of(
                    option(
                            "enabled",
                            ScalarOptionSpec.ANY.offering("false", "true"),
                            "Set it to false, alone, for no compression."),
                    option("chunk_length_in_kb", CHUNK, CHUNK_HELP),
                    option(
                                    "min_compress_ratio",
                                    ScalarOptionSpec.decimal("0, or at least 1", ratio -> ratio != 0 && ratio < 1),
                                    "A block that shrinks less than this is stored as it is.")
                            .in(SINCE_4),
                    option("chunk_length_kb", CHUNK, CHUNK_HELP)
                            .in(BEFORE_5.and(VENDORS))
                            .renamedTo("chunk_length_in_kb"),
                    option(OLD_CLASS, ScalarOptionSpec.ANY, "The compressor's class; empty for none.")
                            .in(BEFORE_5.and(VENDORS))
                            .renamedTo("class"),
                    option("crc_check_chance", ScalarOptionSpec.ANY, "Now an option of the table itself.")
                            .in(BEFORE_5.and(VENDORS)))
            .withClasses(
                    "org.apache.cassandra.io.compress",
                    LZ4.named("LZ4Compressor", EVERYWHERE, "The fastest, and the default."),
                    ZSTD.named("ZstdCompressor", SINCE_4.and(VENDORS), "Smaller files for more processor time."),
                    MapOptionSpec.of().named("SnappyCompressor", EVERYWHERE, "Much like LZ4."),
                    MapOptionSpec.of().named("DeflateCompressor", EVERYWHERE, "Makes small files, but is slow."),
                    MapOptionSpec.of().named("NoopCompressor", SINCE_4, "Checksums without compression."))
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
