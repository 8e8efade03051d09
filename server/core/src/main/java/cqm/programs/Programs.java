package cqm.programs;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.text.Lines;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Objects;

/** Parses and edits any kind of file: a script as it is, and a program as the CQL in its strings. */
public final class Programs {
    /** A script of more characters than this is taken for seed data. */
    private static final int SEED_DATA = 4 << 20;

    private Programs() {}

    public static boolean isProgram(FileId file) {
        return HostLanguage.ofFile(file.path()) != null;
    }

    /** Shows CQL from a program to the user, with a bind marker for each value that the program fills in. */
    public static String withMarkers(String cql) {
        return cql.replace(MappedText.HOLE, "?");
    }

    public static SourceFile parse(FileId id, String text) {
        HostLanguage host = HostLanguage.ofFile(id.path());
        return host == null ? SourceFile.parse(id, text) : CqlExtractor.gather(id, host, Lines.of(text), List.of());
    }

    /** As {@link #parse}, but the writes of a script of seed data are passed over, since their trees would fill the memory. */
    public static SourceFile parseInPassing(FileId id, String text) {
        return text.length() > SEED_DATA && !isProgram(id) ? SourceFile.skim(id, text) : parse(id, text);
    }

    /** Applies an edit whose offsets are those of the file as it is saved. */
    public static SourceFile edited(SourceFile file, TextEdit edit) {
        HostLanguage host = HostLanguage.ofFile(file.id().path());
        return host == null
                ? file.edited(edit)
                : CqlExtractor.gather(file.id(), host, file.lines().host().edited(edit), file.segments());
    }

    /**
     * Applies edits whose offsets are those of the file's CQL. Each must be one that {@link Lines#inHost(TextEdit)}
     * accepts.
     */
    public static SourceFile edited(SourceFile file, List<TextEdit> edits) {
        Lines lines = file.lines();
        return withText(
                file,
                TextEdit.applyAll(
                        edits.stream()
                                .map(edit -> Objects.requireNonNull(lines.inHost(edit)))
                                .distinct()
                                .toList(),
                        lines.host().text()));
    }

    public static SourceFile withText(SourceFile file, String text) {
        String old = file.lines().host().text();
        return text.equals(old) ? file : edited(file, TextEdit.between(old, text));
    }
}
