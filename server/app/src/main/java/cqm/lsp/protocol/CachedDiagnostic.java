package cqm.lsp.protocol;

import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import cqm.finding.Finding;
import cqm.finding.Visibility;
import java.io.IOException;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * A diagnostic for a finding, which caches its own JSON apart from the range. Every keystroke sends all of a file's
 * findings again, and serialising them field by field would take longer than finding them.
 */
public final class CachedDiagnostic extends Diagnostic {
    public static final TypeAdapter<CachedDiagnostic> JSON = new TypeAdapter<>() {
        @Override
        public void write(JsonWriter out, CachedDiagnostic notice) throws IOException {
            Position start = notice.getRange().getStart();
            Position end = notice.getRange().getEnd();
            out.jsonValue(
                    "{\"range\":{\"start\":{\"line\":" + start.getLine() + ",\"character\":" + start.getCharacter()
                            + "},\"end\":{\"line\":" + end.getLine() + ",\"character\":" + end.getCharacter()
                            + "}}," + notice.wording + "}");
        }

        @Override
        public CachedDiagnostic read(JsonReader in) {
            throw new UnsupportedOperationException("what a client sends is read as a plain diagnostic");
        }
    };

    private final Finding finding;
    private final String wording;

    CachedDiagnostic(Finding finding, Range range, ClientFeatures abilities) {
        super(
                range,
                finding.plainText(),
                severity(finding),
                Diagnostics.SOURCE,
                finding.rule().id());
        this.finding = finding;
        boolean fades = finding.visibility() == Visibility.FADED && abilities.fadesUnnecessary();
        setTags(fades ? List.of(DiagnosticTag.Unnecessary) : null);
        this.wording = "\"severity\":" + getSeverity().getValue() + ",\"code\":\""
                + getCode().getLeft() + "\",\"source\":\"" + getSource() + "\",\"message\":"
                + new JsonPrimitive(getMessage().getLeft())
                + (fades ? ",\"tags\":[" + DiagnosticTag.Unnecessary.getValue() + "]" : "");
    }

    /** Copies a diagnostic to the range to which edits have moved its finding. */
    CachedDiagnostic(CachedDiagnostic earlier, Range range) {
        super(
                range,
                earlier.getMessage().getLeft(),
                earlier.getSeverity(),
                earlier.getSource(),
                earlier.getCode().getLeft());
        setTags(earlier.getTags());
        this.finding = earlier.finding;
        this.wording = earlier.wording;
    }

    Finding finding() {
        return finding;
    }

    private static DiagnosticSeverity severity(Finding finding) {
        return switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> finding.isListed() ? DiagnosticSeverity.Information : DiagnosticSeverity.Hint;
        };
    }
}
