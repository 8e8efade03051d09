package cqm.cli;

import com.google.gson.stream.JsonWriter;
import cqm.analysis.Problem;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.rules.Rules;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Problems for other programs. */
final class MachineReports {
    private MachineReports() {}

    static void json(List<Problem> problems, Inputs inputs, PrintWriter out) throws IOException {
        JsonWriter json = new JsonWriter(out).beginArray();
        for (Problem problem : problems) {
            Finding finding = problem.finding();
            Place place = Place.of(problem);
            json.beginObject().name("file").value(inputs.name(problem.file().id()));
            json.name("line").value(place.line()).name("column").value(place.column());
            json.name("endLine").value(place.endLine()).name("endColumn").value(place.endColumn());
            json.name("severity")
                    .value(finding.severity().label())
                    .name("rule")
                    .value(finding.rule().id());
            json.name("message").value(finding.message());
            if (finding.help() != null) {
                json.name("help").value(finding.help());
            }
            json.endObject();
        }
        json.endArray().flush();
        out.println();
    }

    /** SARIF 2.1.0. */
    static void sarif(List<Problem> problems, Inputs inputs, PrintWriter out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject()
                .name("$schema")
                .value("https://json.schemastore.org/sarif-2.1.0.json")
                .name("version")
                .value("2.1.0");
        json.name("runs").beginArray().beginObject().name("columnKind").value("utf16CodeUnits");
        json.name("tool")
                .beginObject()
                .name("driver")
                .beginObject()
                .name("name")
                .value("cqm")
                .name("version")
                .value(Main.version());
        json.name("rules").beginArray();
        for (String id : problems.stream()
                .map(problem -> problem.finding().rule().id())
                .distinct()
                .sorted()
                .toList()) {
            String page = Objects.requireNonNullElse(Rules.page(id), id);
            json.beginObject().name("id").value(id);
            json.name("help")
                    .beginObject()
                    .name("text")
                    .value(page)
                    .name("markdown")
                    .value(page)
                    .endObject()
                    .endObject();
        }
        json.endArray().endObject().endObject().name("results").beginArray();
        for (Problem problem : problems) {
            Finding finding = problem.finding();
            Place place = Place.of(problem);
            json.beginObject().name("ruleId").value(finding.rule().id());
            json.name("level")
                    .value(
                            finding.severity() == Severity.INFO
                                    ? "note"
                                    : finding.severity().label());
            json.name("message")
                    .beginObject()
                    .name("text")
                    .value(finding.text())
                    .endObject();
            json.name("locations")
                    .beginArray()
                    .beginObject()
                    .name("physicalLocation")
                    .beginObject();
            json.name("artifactLocation")
                    .beginObject()
                    .name("uri")
                    .value(uri(inputs.name(problem.file().id())))
                    .endObject();
            json.name("region")
                    .beginObject()
                    .name("startLine")
                    .value(place.line())
                    .name("startColumn")
                    .value(place.column());
            json.name("endLine")
                    .value(place.endLine())
                    .name("endColumn")
                    .value(place.endColumn())
                    .endObject();
            json.endObject().endObject().endArray().endObject();
        }
        json.endArray().endObject().endArray().endObject().flush();
        out.println();
    }

    private static String uri(String name) throws IOException {
        if (new java.io.File(name).isAbsolute()) {
            return Path.of(name).toUri().toString();
        }
        try {
            // The leading slash keeps a colon in the name from being read as a scheme.
            return new URI(null, null, "/" + name.replace(java.io.File.separatorChar, '/'), null)
                    .toASCIIString()
                    .substring(1)
                    .replace(":", "%3A");
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    /** Workflow commands, which GitHub Actions shows on the changed lines. */
    static void github(List<Problem> problems, Inputs inputs, PrintWriter out) {
        for (Problem problem : problems) {
            Finding finding = problem.finding();
            Place place = Place.of(problem);
            String columns =
                    place.line() == place.endLine() ? ",col=" + place.column() + ",endColumn=" + place.endColumn() : "";
            out.println("::"
                    + (finding.severity() == Severity.INFO
                            ? "notice"
                            : finding.severity().label())
                    + " file="
                    + escape(inputs.name(problem.file().id()))
                            .replace(":", "%3A")
                            .replace(",", "%2C")
                    + ",line=" + place.line() + ",endLine=" + place.endLine() + columns
                    + ",title=" + finding.rule().id() + "::" + escape(finding.text()));
        }
    }

    private static String escape(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }
}
