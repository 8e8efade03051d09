package cqm.verification.speed;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Parses and checks a script's valid queries from their text, keeping nothing from one pass to the next but the schema. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 5, time = 2)
@OutputTimeUnit(TimeUnit.SECONDS)
public class CheckBenchmark {
    private static final FileId SCHEMA = new FileId("/benchmark/schema.cql", Language.CQL);
    private static final FileId QUERIES = new FileId("/benchmark/queries.cql", Language.CQL);

    @Param("")
    public String script;

    private final Analysis analysis = new Analysis(false, (what, fault) -> {
        throw new AssertionError(what, fault);
    });
    private String queries;

    @State(Scope.Thread)
    @AuxCounters
    public static class Counted {
        public long statements;
    }

    @Setup
    public void keepValidQueries() throws IOException {
        SourceFile whole = SourceFile.parse(SCHEMA, Files.readString(Path.of(script)));
        analysis.put(SourceFile.parse(
                SCHEMA,
                join(whole.segments().stream().filter(Segment::changesSchema).toList())));
        SourceFile all = SourceFile.parse(
                QUERIES,
                join(whole.segments().stream()
                        .filter(segment -> segment.statement() instanceof Dml.Select
                                || segment.statement() instanceof Dml.Modification)
                        .toList()));
        analysis.put(all);
        Set<Segment> refused = analysis.problems(QUERIES).stream()
                .filter(problem -> problem.finding().isError())
                .map(problem -> all.segments().get(problem.index()))
                .collect(Collectors.toSet());
        queries = join(all.segments().stream()
                .filter(segment -> !refused.contains(segment))
                .toList());
    }

    private static String join(List<Segment> segments) {
        return segments.stream().map(Segment::text).collect(Collectors.joining());
    }

    @Benchmark
    public List<Problem> check(Counted counted) {
        SourceFile fresh = SourceFile.parse(QUERIES, queries);
        analysis.put(fresh);
        counted.statements += fresh.segments().size();
        return analysis.problems(QUERIES);
    }
}
