package cqm.workspace.scripts;

import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file's path says about its place among migrations. Where the path is ambiguous, {@link ScriptGrouping} decides.
 *
 * @param series the folder that holds the whole series: the file's own, or the one above {@code v1.2/} or {@code down/}
 * @param version null if the path has none
 * @param description the file's name without its version and extension
 * @param numbered the name that the next migration's name is modelled on; null if the path has no version
 */
record MigrationName(
        FileId file,
        String series,
        @Nullable MigrationVersion version,
        String description,
        @Nullable Numbered numbered) {
    /** The name of a file or a folder, split around its version. */
    record Numbered(String prefix, String written, String rest, boolean isFolder) {
        static Numbered of(String name, Matcher match, boolean isFolder) {
            return new Numbered(name.substring(0, match.start(1)), match.group(1), match.group(2), isFolder);
        }
    }

    /** Matches a version such as {@code 1_10}, or a date and time. It stops before a word such as {@code 2fa}. */
    private static final String NUMBERS = "(\\d+(?:[-._:T]\\d++(?![a-zA-Z&&[^T]]))*+)";

    /**
     * Matches a migration's file name. A bare number such as {@code 4.0.cql} is more often a schema snapshot, so it
     * matches only if it has a leading zero or is a date.
     */
    private static final Pattern VERSIONED_FILE = Pattern.compile("(?:[vV]|[UB](?=[\\d._]+(?:__|\\.\\w+$)))?" + NUMBERS
            + "([-_ .].*|(?<=\\d{4}-\\d\\d-\\d\\d)|(?<=^0\\d{1,9})|(?<=^[VUB][\\d._]{1,30}))\\.\\w+");

    private static final Pattern VERSIONED_FOLDER = Pattern.compile("[vV]?" + NUMBERS + "([-_ ].*|)");

    /** Matches a name, without its extension, whose first number may or may not be a version. */
    private static final Pattern AMBIGUOUS = Pattern.compile("\\D*+" + NUMBERS + "([-_ .].*|)");

    /** Matches a folder that may be a version. Others, such as {@code service2}, are unrelated to their siblings. */
    private static final Pattern AMBIGUOUS_FOLDER =
            Pattern.compile("(?i)(?:release|rel|version|migration|schema)[-_ .]?v?" + NUMBERS + "([-_ .].*|)");

    /** The extensions of the migrations that tools run beside those in CQL. */
    private static final Pattern FOREIGN = Pattern.compile("(?i).*\\.(sql|java|kt|scala|groovy|go|py|rb|js|ts|cs|sh)");

    private static final Pattern DIRECTION_FOLDER = Pattern.compile("(?i)(up|" + UndoNames.WORDS + ")s?");
    private static final Pattern FLYWAY = Pattern.compile("([VUB])\\d[\\d._]*(?:__.*|\\.\\w+)");
    private static final Pattern REPEATABLE = Pattern.compile("R__.*");

    /** Flyway's callbacks that do not run in a successful {@code migrate}. */
    private static final Pattern SIDE_CALLBACK = Pattern.compile(
            "(?:(?:before|after)(?:Each)?(?:Undo|Clean|Repair|Info)[a-zA-Z]*|after[A-Z][a-zA-Z]*Error)(?:__.*)?\\.\\w+");

    /** Parses a file's path. {@code root} is the project's folder; its name and those above it are ignored. */
    static MigrationName of(FileId file, String root) {
        String series = file.folder();
        String description = file.name().substring(0, Math.max(0, file.name().lastIndexOf('.')));
        if (series.isEmpty() || file.language() != Language.CQL || !(file.isScript() || isForeign(file))) {
            return new MigrationName(file, series, null, description, null);
        }
        MigrationVersion version = null;
        Numbered numbered = null;
        Matcher name = VERSIONED_FILE.matcher(file.name());
        if (name.matches()) {
            version = MigrationVersion.of(name.group(1));
            description = name.group(2);
            numbered = Numbered.of(file.name(), name, false);
        }
        if (series.length() > root.length()) {
            FileId parent = parent(file);
            Matcher folder = VERSIONED_FOLDER.matcher(parent.name());
            if (folder.matches() && (file.isScript() || version != null)) {
                version = MigrationVersion.of(folder.group(1)).then(version);
                series = parent.folder();
                numbered = numbered == null ? Numbered.of(parent.name(), folder, true) : numbered;
            } else if (version != null
                    && DIRECTION_FOLDER.matcher(parent.name()).matches()) {
                series = parent.folder();
            }
        }
        return new MigrationName(file, series, version, description, numbered);
    }

    /** True for a kind of file that can be a migration, but that cqm does not read as one, such as {@code .sql}. */
    static boolean isForeign(FileId file) {
        return FOREIGN.matcher(file.name()).matches();
    }

    /**
     * For a path with no clear version, takes a number in the name of the file or of its folder as the version, as in
     * {@code 2.cql}, {@code init-002.cql} or {@code release-1.1/a.cql}. Returns null if there is no such number.
     */
    @Nullable
    MigrationName guess(boolean fromFolder, String root) {
        if (version != null || series.isEmpty() || (fromFolder && series.length() <= root.length())) {
            return null;
        }
        String name = fromFolder ? parent(file).name() : description;
        Matcher match = (fromFolder ? AMBIGUOUS_FOLDER : AMBIGUOUS).matcher(name);
        return !match.matches()
                ? null
                : new MigrationName(
                        file,
                        fromFolder ? parent(file).folder() : series,
                        MigrationVersion.of(match.group(1)),
                        fromFolder ? description : match.group(2),
                        Numbered.of(name, match, fromFolder));
    }

    /** The folder that holds every file which can be in a series with this one, even if its version is a guess. */
    String family(String root) {
        if (file.language() != Language.CQL || series.length() <= root.length()) {
            return series;
        }
        FileId folder = new FileId(series.substring(0, series.length() - 1), file.language());
        return AMBIGUOUS_FOLDER.matcher(folder.name()).matches() ? folder.folder() : series;
    }

    private static FileId parent(FileId file) {
        return new FileId(file.folder().substring(0, file.folder().length() - 1), file.language());
    }

    /** True for a name of Flyway's that starts with this letter: V, U for undo, or B for a baseline. */
    boolean hasFlywayPrefix(char letter) {
        return FLYWAY.matcher(file.name()).matches() && file.name().charAt(0) == letter;
    }

    boolean isSideCallback() {
        return SIDE_CALLBACK.matcher(file.name()).matches();
    }

    static boolean isRepeatable(FileId file) {
        return REPEATABLE.matcher(file.name()).matches();
    }

    /** True in a folder such as {@code down/} or {@code rollback/}. */
    boolean isInUndoFolder() {
        Matcher folder = DIRECTION_FOLDER.matcher(
                series.equals(file.folder()) ? "" : parent(file).name());
        return folder.matches() && !folder.group(1).equalsIgnoreCase("up");
    }

    /** The version as it is written in the file's name, or else in its folder's; empty if the path has none. */
    String writtenVersion() {
        return numbered == null ? "" : numbered.written;
    }

    /**
     * Returns the path of a new migration, named in the style of this one.
     *
     * @param direction matches the words such as "up" or "down" that are kept from this file's description
     */
    FileId sibling(String writtenVersion, String subject, Pattern direction) {
        String extension = file.isScript() ? file.name().substring(file.name().lastIndexOf('.')) : ".cql";
        if (numbered == null) {
            return new FileId(file.folder() + writtenVersion + "_" + subject + extension, Language.CQL);
        }
        if (!numbered.isFolder) {
            boolean isClear = VERSIONED_FILE.matcher(file.name()).matches();
            String prefix = isClear ? numbered.prefix.replace('B', 'V') : numbered.prefix;
            // Flyway needs two underscores before a description. Whatever runs init-002.cql may allow none at all.
            String style = description.isEmpty() && FLYWAY.matcher(file.name()).matches() ? "__" : description;
            String rest = style.isEmpty() && !isClear ? "" : restyled(style, subject, direction);
            return new FileId(file.folder() + prefix + writtenVersion + rest + extension, Language.CQL);
        }
        String folder =
                numbered.prefix + writtenVersion + (numbered.rest.isEmpty() ? "" : numbered.rest.charAt(0) + subject);
        String name = direction.matcher(description).matches()
                ? description
                : restyled("_" + description, subject, direction).substring(1);
        return new FileId(series + folder + "/" + name + extension, Language.CQL);
    }

    /**
     * Replaces the subject in a description. It keeps the separator after the version, and a direction word at either
     * end, as in {@code .do.users} or {@code _users.up}.
     */
    private static String restyled(String description, String subject, Pattern direction) {
        Matcher parts = Pattern.compile("(?s)(\\.(?:un)?do\\.|__|[-_ .]|)(.*?)([-_.](?:" + direction.pattern() + "))?")
                .matcher(description);
        if (!parts.matches()) {
            throw new IllegalStateException("Every part of the pattern may be empty, so it matches: " + description);
        }
        if (direction.matcher(parts.group(2)).matches()) {
            return description;
        }
        String joint = parts.group(1).isEmpty() ? "_" : parts.group(1);
        boolean hyphenated = parts.group(2).contains("-") && !parts.group(2).contains("_");
        return joint
                + (hyphenated ? subject.replace('_', '-') : subject)
                + (parts.group(3) == null ? "" : parts.group(3));
    }
}
