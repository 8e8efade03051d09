package cqm.cli;

import com.google.gson.stream.JsonWriter;
import cqm.cli.console.Console;
import cqm.cli.report.SizeReport;
import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.project.LoadedProject;
import cqm.sizing.SizeEstimate;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm size}: prints the estimated size of each table and of its largest partition. */
@Command(name = "size", description = "Estimate each table and its largest partition from the stated facts.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SizeCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @ParentCommand
    private Main main;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
    private Format format = Format.TEXT;

    @Option(names = "--explain", description = "Show the arithmetic and each assumption.")
    private boolean explain;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files and folders; - is standard input.")
    private List<String> paths;

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        LoadedProject inputs = LoadedProject.read(paths, false, console).requireFiles();
        // A query and its written table give the same estimate.
        Map<@Nullable Origin, SizeEstimate> estimates = new LinkedHashMap<>();
        Map<String, RuleContext> models = new LinkedHashMap<>();
        for (FileId file : inputs.files()) {
            List<Segment> segments = inputs.analysis().file(file).segments();
            for (int i = 0; i < segments.size(); i++) {
                RuleContext context = inputs.analysis().context(file, i);
                SizeEstimate estimate = SizeLookup.at(context);
                if (estimate != null) {
                    estimates.putIfAbsent(estimate.table().origin(), estimate);
                }
                if (context.statement() instanceof Declaration.Query) {
                    models.putIfAbsent(file.folder(), context);
                }
            }
        }
        if (format == Format.JSON) {
            json(estimates.values(), inputs, console.out());
        } else {
            SizeReport report = new SizeReport(console.out());
            report.print(estimates.values(), explain);
            models.forEach((folder, context) ->
                    report.print(SizeLookup.duplication(context), models.size() > 1 ? folder : ""));
        }
        long errors = inputs.problems().stream()
                .filter(problem -> problem.finding().isError())
                .count();
        if (errors > 0) {
            console.err()
                    .println(
                            "cqm: " + Prose.count(errors, "error") + " found, so tables may be missing; run cqm check");
        }
        return errors > 0 ? 1 : 0;
    }

    /** Prints the estimates as JSON. A figure that cannot be computed from the stated facts is null. */
    private static void json(Collection<SizeEstimate> estimates, LoadedProject inputs, PrintWriter out)
            throws IOException {
        JsonWriter json = new JsonWriter(out).beginArray();
        for (SizeEstimate estimate : estimates) {
            SizeEstimate.Partition partition = estimate.partition();
            SizeEstimate.Total total = estimate.total();
            Origin origin = Objects.requireNonNull(estimate.table().origin());
            json.beginObject().name("table").value(estimate.table().name().name());
            json.name("keyspace").value(estimate.table().name().keyspace());
            json.name("file").value(inputs.name(origin.segment().file()));
            json.name("rows").value(whole(partition, SizeEstimate.Partition::rows));
            json.name("cells").value(whole(partition, SizeEstimate.Partition::cells));
            json.name("bytes").value(whole(partition, SizeEstimate.Partition::bytes));
            json.name("atMost").value(partition != null && partition.isCeiling());
            json.name("secondsToLimit").value(whole(estimate.known(), SizeEstimate.Partition::secondsToLimit));
            json.name("rowBytes").value(Math.round(estimate.footprint().rowBytes()));
            json.name("tableRows").value(whole(total, SizeEstimate.Total::rows));
            json.name("tableBytes").value(whole(total, SizeEstimate.Total::bytes));
            json.name("tableAtMost").value(total != null && total.isCeiling());
            json.name("replicas").value(estimate.replicas() > 0 ? Integer.valueOf(estimate.replicas()) : null);
            lines(json.name("arithmetic"), estimate.arithmetic());
            lines(json.name("assumptions"), estimate.assumptions());
            json.endObject();
        }
        json.endArray().flush();
        out.println();
    }

    private static <T> @Nullable Long whole(@Nullable T figures, Function<T, Double> figure) {
        return figures == null || !Double.isFinite(figure.apply(figures)) ? null : Math.round(figure.apply(figures));
    }

    private static void lines(JsonWriter json, List<String> lines) throws IOException {
        json.beginArray();
        for (String line : lines) {
            json.value(line);
        }
        json.endArray();
    }
}
