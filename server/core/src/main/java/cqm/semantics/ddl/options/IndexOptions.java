package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;

import cqm.schema.Index;
import cqm.schema.TypeClasses;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the {@code WITH} options of each kind of index. */
public final class IndexOptions {
    private static final String CUSTOM_GRAPHS = "-Dcassandra.sai.vector.allow_custom_parameters=true";

    /** The keys that only an index on text takes. */
    public static final MapOptionSpec SAI_TEXT = MapOptionSpec.of(
            option("case_sensitive", ScalarOptionSpec.BOOLEAN, "Whether upper and lower case differ."),
            option(
                    "normalize",
                    ScalarOptionSpec.BOOLEAN,
                    "Whether Unicode's different spellings of a character match."),
            option("ascii", ScalarOptionSpec.BOOLEAN, "Whether accented letters match plain ones."));

    /** The keys that only an index on vectors takes. */
    public static final MapOptionSpec SAI_VECTOR = MapOptionSpec.of(
            option(
                    "similarity_function",
                    ScalarOptionSpec.oneOf("COSINE", "DOT_PRODUCT", "EUCLIDEAN"),
                    "How nearness is measured."),
            option(
                    "optimize_for",
                    ScalarOptionSpec.oneOf("LATENCY", "RECALL"),
                    "Whether a search favours speed or finding more."),
            option(
                    "maximum_node_connections",
                    ScalarOptionSpec.whole(1, 512).gated(any -> true, CUSTOM_GRAPHS),
                    "The most neighbours of a vector in the graph."),
            option(
                    "construction_beam_width",
                    ScalarOptionSpec.whole(1, 3200).gated(any -> true, CUSTOM_GRAPHS),
                    "How many neighbours are tried when a vector is added."));

    private static final String ANALYZERS = "org.apache.cassandra.index.sasi.analyzer.";
    private static final Set<String> SASI_ANALYZERS = Stream.of("NoOp", "NonTokenizing", "Standard", "Delimiter")
            .map(name -> ANALYZERS + name + "Analyzer")
            .collect(Collectors.toUnmodifiableSet());

    private static final MapOptionSpec SASI = MapOptionSpec.of(
                    option(
                            "mode",
                            ScalarOptionSpec.oneOf("PREFIX", "CONTAINS", "SPARSE"),
                            "What LIKE can match; SPARSE is for nearly unique numbers."),
                    option(
                            "analyzer_class",
                            ScalarOptionSpec.such(
                                            "the full name of an analyzer's class",
                                            name -> SASI_ANALYZERS.contains(name) || TypeClasses.isPlugIn(name))
                                    .offering(
                                            "'" + ANALYZERS + "NonTokenizingAnalyzer'",
                                            "'" + ANALYZERS + "StandardAnalyzer'"),
                            "How text is turned into terms."),
                    option("analyzed", ScalarOptionSpec.ANY.offering("true", "false"), "Whether the analyzer is used."),
                    option(
                            "case_sensitive",
                            ScalarOptionSpec.ANY.offering("true", "false"),
                            "Whether upper and lower case differ."),
                    option(
                            "max_compaction_flush_memory_in_mb",
                            ScalarOptionSpec.wide(Long.MIN_VALUE).described("a whole number"),
                            "Memory for building the index."))
            .withOthers(ScalarOptionSpec.ANY)
            .agreeing((entries, target) ->
                    entries.getOrDefault("analyzer_class", "").equals(ANALYZERS + "NonTokenizingAnalyzer")
                                    && entries.containsKey("case_sensitive")
                                    && (entries.containsKey("normalize_lowercase")
                                            || entries.containsKey("normalize_uppercase"))
                            ? "'case_sensitive' cannot be combined with 'normalize_lowercase' or 'normalize_uppercase'."
                            : null);

    private static final MapOptionSpec SAI = SAI_TEXT.and(SAI_VECTOR.keys().toArray(OptionSpec[]::new));

    private IndexOptions() {}

    /** Returns the options of this kind of index. A legacy index has none. */
    public static List<OptionSpec> forKind(Index.Kind kind) {
        MapOptionSpec entries = kind == Index.Kind.SAI ? SAI : kind == Index.Kind.SASI ? SASI : MapOptionSpec.ANY;
        return kind == Index.Kind.LEGACY
                ? List.of()
                : List.of(option("options", entries, "The settings of the index's class."));
    }

    /** True for the analyzers of SASI that take only text. */
    public static boolean analyzesText(String className) {
        return SASI_ANALYZERS.contains(className) && !className.endsWith("NoOpAnalyzer");
    }
}
