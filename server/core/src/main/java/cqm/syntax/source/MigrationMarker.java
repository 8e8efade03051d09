package cqm.syntax.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A comment that a migration tool reads, such as {@code -- +goose Down}.
 *
 * @param value Pillar's {@code authoredAt}, or the {@code author:id} of a Liquibase changeset; otherwise empty
 */
public record MigrationMarker(MigrationTool tool, Kind kind, String value) {
    public enum Kind {
        /** Says which tool the file is written for. */
        HEADER,
        /** Starts the statements that apply the migration. */
        UP,
        /** Starts the statements that roll it back. */
        DOWN,
        /** Starts a part that is sent on its own: a stage, a changeset, or what follows a {@code StatementEnd}. */
        STEP
    }

    private record Form(MigrationTool tool, Kind kind, Pattern pattern) {
        Form(MigrationTool tool, Kind kind, String regex) {
            this(tool, kind, Pattern.compile("--" + regex + "\\s*"));
        }
    }

    /** A quick first test that rules out ordinary comments, which nearly all comments are. */
    private static final Pattern LIKELY =
            Pattern.compile("(?i)--\\s*+(\\+|migrate:|authoredAt:|up:|down:|stage:|liquibase\\s|changeset\\s)");

    private static final List<Form> FORMS = List.of(
            new Form(MigrationTool.GOOSE, Kind.UP, "\\s*\\+goose\\s+(?i:up)"),
            new Form(MigrationTool.GOOSE, Kind.DOWN, "\\s*\\+goose\\s+(?i:down)"),
            new Form(MigrationTool.GOOSE, Kind.STEP, "\\s*\\+goose\\s+(?i:StatementEnd)"),
            new Form(MigrationTool.SQL_MIGRATE, Kind.STEP, " \\+migrate\\s+StatementEnd"),
            new Form(MigrationTool.SQL_MIGRATE, Kind.UP, " \\+migrate\\s+Up(?:\\s.*)?"),
            new Form(MigrationTool.SQL_MIGRATE, Kind.DOWN, " \\+migrate\\s+Down(?:\\s.*)?"),
            new Form(MigrationTool.DBMATE, Kind.UP, "\\s*migrate:up(?:\\s.*)?"),
            new Form(MigrationTool.DBMATE, Kind.DOWN, "\\s*migrate:down(?:\\s.*)?"),
            new Form(MigrationTool.PILLAR, Kind.HEADER, " authoredAt:\\s*(\\d+)"),
            new Form(MigrationTool.PILLAR, Kind.UP, " up:.*"),
            new Form(MigrationTool.PILLAR, Kind.DOWN, " down:.*"),
            new Form(MigrationTool.PILLAR, Kind.STEP, " stage:.*"),
            new Form(MigrationTool.LIQUIBASE, Kind.HEADER, "(?i)\\s*liquibase\\s+formatted\\b.*"),
            new Form(
                    MigrationTool.LIQUIBASE,
                    Kind.STEP,
                    "(?i)\\s*changeset\\s+((?:\"[^\"]+\"|[^:]+):\\s*(?:\"[^\"]+\"|\\S+)).*"));

    /** Parses a line as a marker. Returns null for an ordinary comment, and for a line that is not a comment. */
    public static @Nullable MigrationMarker read(String line) {
        if (!LIKELY.matcher(line).lookingAt()) {
            return null;
        }
        for (Form form : FORMS) {
            Matcher matcher = form.pattern.matcher(line);
            if (matcher.matches()) {
                return new MigrationMarker(form.tool, form.kind, matcher.groupCount() == 0 ? "" : matcher.group(1));
            }
        }
        return null;
    }

    /**
     * True if this marker proves that the file is written for its tool. Pillar's {@code -- up:} does not, because it
     * could be an ordinary comment.
     */
    public boolean identifiesTool() {
        return kind == Kind.HEADER || (tool != MigrationTool.PILLAR && tool != MigrationTool.LIQUIBASE);
    }
}
