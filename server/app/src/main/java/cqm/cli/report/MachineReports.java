package cqm.cli.report;

import com.google.gson.stream.JsonWriter;
import cqm.analysis.Problem;
import cqm.cli.console.Escapes;
import cqm.cli.console.Output;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.project.LineAndColumn;
import cqm.project.LoadedProject;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** Prints problems for other programs to read: as JSON, or as annotations for GitHub Actions. */
public final class MachineReports {
    private MachineReports() {}

    public static void json(List<Problem> problems, LoadedProject inputs, PrintWriter out) throws IOException {
        JsonWriter json = new JsonWriter(out).beginArray();
        for (Problem problem : problems) {
            Finding finding = problem.finding();
            LineAndColumn place = LineAndColumn.of(problem);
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

    /** Workflow commands, which GitHub Actions shows on the changed lines. */
    public static void github(List<Problem> problems, LoadedProject inputs, Output out) {
        for (Problem problem : problems) {
            Finding finding = problem.finding();
            LineAndColumn place = LineAndColumn.of(problem);
            String columns =
                    place.line() == place.endLine() ? ",col=" + place.column() + ",endColumn=" + place.endColumn() : "";
            out.printlnVerbatim("::"
                    + (finding.severity() == Severity.INFO
                            ? "notice"
                            : finding.severity().label())
                    + " file="
                    + escape(inputs.nameInRepository(problem.file().id()))
                            .replace(":", "%3A")
                            .replace(",", "%2C")
                    + ",line=" + place.line() + ",endLine=" + place.endLine() + columns
                    + ",title=" + finding.rule().id() + "::" + escape(finding.text()));
        }
    }

    private static String escape(String text) {
        return Escapes.inOneLine(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
    }
}
