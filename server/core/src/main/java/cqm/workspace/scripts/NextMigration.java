package cqm.workspace.scripts;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.MigrationTool;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes statements as the next migration of a series, with the names and markers that its tool expects. */
public final class NextMigration {
    /**
     * One statement of a migration. Each text may start with comments, and ends with its semicolon.
     *
     * @param down the statement that undoes it; empty if there is none
     */
    public record Step(String up, String down) {}

    private static final Pattern UP = Pattern.compile("(?i:up)");
    private static final Pattern DOWN = Pattern.compile("(?i:" + UndoNames.WORDS + ")");
    private static final Pattern NO_DIRECTION = Pattern.compile("(?!)");
    private static final int LONGEST_SUBJECT = 80;

    private final MigrationSeries series;
    private final List<SourceFile> files;
    private final MigrationName newest;
    private final @Nullable MigrationMarker header;

    public NextMigration(MigrationSeries series, Function<FileId, SourceFile> source) {
        this.series = series;
        this.files = series.forward().stream().map(source).toList();
        this.header = files.stream()
                .map(SourceFile::header)
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later)
                .orElse(null);
        this.newest = name(series.newest());
    }

    /** Reads a name as {@link ScriptGrouping} did when it put the file in the series. */
    private MigrationName name(FileId file) {
        MigrationName name = MigrationName.of(file, series.root());
        if (files.size() == 1 || (header != null && header.tool() == MigrationTool.PILLAR)) {
            return name;
        }
        MigrationName byFolder = name.guess(true, series.root());
        boolean spansFolders =
                !series.forward().get(0).folder().equals(series.newest().folder());
        return spansFolders && byFolder != null
                ? byFolder
                : Objects.requireNonNullElse(name.guess(false, series.root()), name);
    }

    /**
     * Returns the text to add to each file, with the forward migration first. Every file is new, except that a
     * Liquibase changelog with no version in its name gets further changesets at its end.
     *
     * @param words the description to use in the migration's name
     */
    public Map<FileId, String> write(String words, List<Step> steps) {
        String subject = subject(words);
        Map<FileId, String> texts = new LinkedHashMap<>();
        FileId foreign = series.laterForeign();
        String version = (foreign == null ? newest : name(foreign)).writtenVersion();
        if (version.isEmpty() && header != null && header.tool() == MigrationTool.LIQUIBASE) {
            return Map.of(series.newest(), changesets(subject, steps));
        }
        if (version.isEmpty()) {
            version = header == null || header.value().isEmpty() ? "0" : header.value();
        }
        for (List<Step> together :
                takesOneStatement() ? steps.stream().map(List::of).toList() : List.of(steps)) {
            version = MigrationVersion.after(version);
            texts.put(newest.sibling(version, subject, upWord()), text(subject, together));
            FileId undo = series.newestUndo();
            if (undo != null) {
                MigrationName name = name(undo);
                boolean saysSo = !name.hasFlywayPrefix('U') && !name.isInUndoFolder();
                texts.put(name.sibling(version, subject, saysSo ? DOWN : NO_DIRECTION), plain(downs(together)));
            }
        }
        return texts;
    }

    /** Makes the words safe for a file name, since they may come from a CQL name, which can hold any character. */
    private static String subject(String words) {
        String subject = words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        subject = subject.substring(0, Math.min(subject.length(), LONGEST_SUBJECT))
                .replaceAll("^[_0-9]+|_+$", "");
        return subject.isEmpty() ? "change" : subject;
    }

    /**
     * Returns the pattern of the direction word to keep in a forward migration's name. The "up" in
     * {@code 002_thumbs_up.cql} is just part of the description, unless the series has undo files.
     */
    private Pattern upWord() {
        boolean saysSo = newest.description().matches("(?i)(.*\\.)?up")
                || (series.newestUndo() != null && !newest.hasFlywayPrefix('V'));
        return saysSo ? UP : NO_DIRECTION;
    }

    /**
     * True if each file must hold one statement. golang-migrate sends a file as one query unless
     * {@code x-multi-statement} is set, and the only sign of that setting is an existing file with several statements.
     */
    private boolean takesOneStatement() {
        return header == null
                && newest.description().endsWith(".up")
                && files.stream()
                        .allMatch(file -> file.segments().stream()
                                        .filter(segment -> !(segment.statement() instanceof Statement.Blank))
                                        .count()
                                <= 1);
    }

    private String text(String subject, List<Step> steps) {
        List<String> ups = steps.stream().map(Step::up).toList();
        if (header == null) {
            return plain(ups);
        }
        return switch (header.tool()) {
            case GOOSE -> gooseOptions() + sections("-- +goose Up", "-- +goose Down", steps);
            case SQL_MIGRATE -> sections("-- +migrate Up", "-- +migrate Down", steps);
            case DBMATE -> sections("-- migrate:up", "-- migrate:down", steps);
            case PILLAR ->
                "-- description: " + subject.replace('_', ' ') + "\n-- authoredAt: "
                        + MigrationVersion.after(header.value()) + "\n-- up:\n" + stages(ups)
                        + (hasDownSections() ? "\n-- down:\n" + stages(downs(steps)) : "");
            case LIQUIBASE ->
                firstLine(MigrationMarker.Kind.HEADER, "--liquibase formatted cql") + "\n\n"
                        + changesets(subject, steps);
        };
    }

    private String gooseOptions() {
        return lines().filter(line -> line.matches("(?i)--\\s*\\+goose\\s+no transaction\\s*"))
                .limit(1)
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    /**
     * Writes up and down sections. It copies existing markers, which may have options such as
     * {@code transaction:false}.
     */
    private String sections(String up, String down, List<Step> steps) {
        // dbmate refuses a file that has no down section.
        boolean withDown = hasDownSections() || Objects.requireNonNull(header).tool() == MigrationTool.DBMATE;
        return firstLine(MigrationMarker.Kind.UP, up) + "\n"
                + plain(steps.stream().map(Step::up).toList())
                + (withDown ? "\n" + firstLine(MigrationMarker.Kind.DOWN, down) + "\n" + plain(downs(steps)) : "");
    }

    /** Pillar sends each stage as one query. */
    private static String stages(List<String> statements) {
        return IntStream.range(0, statements.size())
                .mapToObj(
                        i -> (statements.size() == 1 ? "" : "\n-- stage: " + (i + 1)) + "\n" + statements.get(i) + "\n")
                .collect(Collectors.joining());
    }

    /**
     * Writes a changeset for each statement, as Liquibase advises: Cassandra cannot roll back one that fails halfway.
     */
    private String changesets(String subject, List<Step> steps) {
        Set<String> taken = lines().map(MigrationMarker::read)
                .filter(Objects::nonNull)
                .map(MigrationMarker::value)
                .collect(Collectors.toSet());
        boolean withRollback =
                lines().anyMatch(line -> line.matches("(?i)--\\s*rollback\\s.*|\\s*/\\*\\s*liquibase\\s*rollback\\s*"));
        List<String> changesets = new ArrayList<>();
        int number = 0;
        for (Step step : steps) {
            String id;
            do {
                id = "cqm:" + subject + "-" + ++number;
            } while (taken.contains(id));
            String rollback = withRollback && !step.down.isEmpty()
                    ? step.down.lines().map(line -> "--rollback " + line + "\n").collect(Collectors.joining())
                    : "";
            changesets.add("--changeset " + id + "\n" + step.up + "\n" + rollback);
        }
        return String.join("\n", changesets);
    }

    private boolean hasDownSections() {
        return !firstLine(MigrationMarker.Kind.DOWN, "").isEmpty();
    }

    /** The first marker of this kind, in the newest file that has one. */
    private String firstLine(MigrationMarker.Kind kind, String otherwise) {
        return lines().filter(line -> {
                    MigrationMarker marker = MigrationMarker.read(line);
                    return marker != null && header != null && marker.tool() == header.tool() && marker.kind() == kind;
                })
                .findFirst()
                // With the same logicalFilePath, Liquibase would mistake the new file for the old one.
                .map(line -> line.replaceFirst("(?i)\\s+logicalFilePath:.*", ""))
                .orElse(otherwise);
    }

    /** Returns the lines of all the forward migrations, starting with the newest file. */
    private Stream<String> lines() {
        return IntStream.range(0, files.size())
                .mapToObj(i -> files.get(files.size() - 1 - i))
                .flatMap(file -> file.text().lines());
    }

    private static List<String> downs(List<Step> steps) {
        List<String> downs = new ArrayList<>(
                steps.stream().map(Step::down).filter(down -> !down.isEmpty()).toList());
        Collections.reverse(downs);
        return downs;
    }

    private static String plain(List<String> statements) {
        return statements.isEmpty() ? "" : String.join("\n\n", statements) + "\n";
    }
}
