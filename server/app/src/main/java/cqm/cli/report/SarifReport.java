package cqm.cli.report;

import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import cqm.analysis.Problem;
import cqm.cli.console.ProductVersion;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.project.LineAndColumn;
import cqm.project.LoadedProject;
import cqm.rules.Rules;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Prints problems as SARIF 2.1.0, with what GitHub's code scanning requires. The records are named as in the standard. */
@SuppressWarnings("UnusedVariable")
public // Gson reads the records' fields.
final class SarifReport {
    private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

    private record Log(@SerializedName("$schema") String schema, String version, List<Run> runs) {}

    private record Run(String columnKind, Tool tool, List<Result> results) {}

    private record Tool(Driver driver) {}

    private record Driver(String name, String version, List<Rule> rules) {}

    private record Rule(String id, Message shortDescription, Message fullDescription, Help help) {}

    private record Message(String text) {}

    private record Help(String text, String markdown) {}

    private record Result(String ruleId, String level, Message message, List<Location> locations) {}

    private record Location(PhysicalLocation physicalLocation) {}

    private record PhysicalLocation(ArtifactLocation artifactLocation, Region region) {}

    private record ArtifactLocation(String uri) {}

    private record Region(int startLine, int startColumn, int endLine, int endColumn) {}

    private SarifReport() {}

    public static void print(List<Problem> problems, LoadedProject inputs, PrintWriter out) {
        List<Result> results =
                problems.stream().map(problem -> result(problem, inputs)).toList();
        List<Rule> rules = results.stream()
                .map(Result::ruleId)
                .distinct()
                .sorted()
                .map(SarifReport::rule)
                .toList();
        Run run = new Run("utf16CodeUnits", new Tool(new Driver("cqm", ProductVersion.get(), rules)), results);
        new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(new Log(SCHEMA, "2.1.0", List.of(run)), out);
        out.println();
    }

    /** The first paragraph of the rule's page is its description, and the first sentence is the short one. */
    private static Rule rule(String id) {
        String page = Objects.requireNonNull(Rules.page(id), id);
        String paragraph = page.split("\\R{2,}", 3)[1]
                .replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1")
                .replaceAll("\\s+", " ");
        String sentence = paragraph.split("(?<=[^.]\\.) ", 2)[0];
        return new Rule(id, plain(sentence), plain(paragraph), new Help(page, page));
    }

    private static Message plain(String markdown) {
        return new Message(markdown.replace("`", ""));
    }

    private static Result result(Problem problem, LoadedProject inputs) {
        Finding finding = problem.finding();
        LineAndColumn place = LineAndColumn.of(problem);
        PhysicalLocation location = new PhysicalLocation(
                new ArtifactLocation(uri(inputs.nameInRepository(problem.file().id()))),
                new Region(place.line(), place.column(), place.endLine(), place.endColumn()));
        return new Result(
                finding.rule().id(),
                finding.severity() == Severity.INFO
                        ? "note"
                        : finding.severity().label(),
                new Message(finding.text()),
                List.of(new Location(location)));
    }

    private static String uri(String name) {
        return new java.io.File(name).isAbsolute()
                ? Path.of(name).toUri().toString()
                : URLEncoder.encode(name, StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/");
    }
}
