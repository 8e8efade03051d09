package cqm.parse;

import cqm.parse.comments.MigrationSections;
import cqm.parse.lexer.ByteOrderMark;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A parsed file, as a list of segments: statements with their comments, which cover the text without gaps. It is
 * immutable, so an edit returns a new file that shares the unchanged segments.
 */
public final class SourceFile {
    /** The size limit, in bytes on disk or characters in an editor. Real scripts are smaller, even with seed data. */
    public static final int LONGEST = 64 << 20;

    public static final String TOO_LARGE = "larger than " + (LONGEST >> 20) + " MiB, the most that cqm reads";

    private static final int WORTH_HALVING = 4096;

    private final FileId id;
    private final Lines lines;
    private final List<Segment> segments;
    private final int[] starts;
    /** For each segment, how far past its start the splitter looked. An edit within that distance can change it. */
    private final int[] reaches;

    private final List<ProgramString> excerpts;
    private final @Nullable MigrationMarker header;
    private @Nullable Map<Segment, Integer> indexes;

    private SourceFile(
            FileId id, Lines lines, List<Segment> segments, int[] starts, int[] reaches, List<ProgramString> excerpts) {
        this.excerpts = excerpts;
        this.id = id;
        this.lines = lines;
        List<Segment> placed = new ArrayList<>(segments);
        this.header = id.language() == Language.CQL && excerpts.isEmpty() ? MigrationSections.settle(placed) : null;
        this.segments = Collections.unmodifiableList(placed);
        this.starts = starts;
        this.reaches = reaches;
    }

    /** Parses a text. A long one is split at a likely end of a statement, and the halves are parsed in parallel. */
    public static SourceFile parse(FileId id, String text) {
        int seam = text.length() < WORTH_HALVING || text.length() > LONGEST
                ? -1
                : text.indexOf(";\n", text.length() / 2) + 2;
        if (seam <= 1) {
            return empty(id).withText(text);
        }
        List<SourceFile> halves = Stream.of(text.substring(0, seam), text.substring(seam))
                .parallel()
                .map(half -> empty(id).withText(half))
                .toList();
        return halves.get(0).followedBy(halves.get(1));
    }

    /**
     * Joins two halves. An empty edit at the join parses that place again, in case the split cut a statement in two.
     */
    private SourceFile followedBy(SourceFile rest) {
        Span seam = Span.at(text().length());
        int[] allStarts = IntStream.concat(
                        Arrays.stream(starts), Arrays.stream(rest.starts).map(start -> start + seam.start()))
                .toArray();
        int[] allReaches = IntStream.concat(Arrays.stream(reaches), Arrays.stream(rest.reaches))
                .toArray();
        List<Segment> all = new ArrayList<>(segments);
        all.addAll(rest.segments);
        return new SourceFile(id, lines.followedBy(rest.lines), all, allStarts, allReaches, List.of())
                .edited(new TextEdit(seam, ""));
    }

    /** Parses everything except the writes, which saves time and memory on a script of seed data. */
    public static SourceFile skim(FileId id, String text) {
        return empty(id).edited(new TextEdit(Span.at(0), text), SegmentReader::skim);
    }

    private static SourceFile empty(FileId id) {
        return new SourceFile(id, Lines.of(""), List.of(), new int[0], new int[0], List.of());
    }

    /** False if some of the text was skipped without being parsed. */
    public boolean isWhole() {
        return segments.stream().noneMatch(segment -> segment.statement() instanceof Statement.Unread);
    }

    /** True if the file is over the size limit. Such a file is not parsed, and has one error that says so. */
    public boolean isTooLarge() {
        return text().length() > LONGEST;
    }

    /** Makes a file from the CQL in a program's strings. Such a file is never edited; it is extracted again instead. */
    public static SourceFile gathered(FileId id, Lines lines, List<Segment> segments, List<ProgramString> excerpts) {
        int[] starts = new int[segments.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + segments.get(i - 1).text().length();
        }
        return new SourceFile(id, lines, segments, starts, new int[0], excerpts);
    }

    /** Returns the program's string that contains the offset. Call this only on a file made by {@link #gathered}. */
    public ProgramString excerptAt(int offset) {
        return excerpts.stream()
                .filter(excerpt -> offset < excerpt.span().end())
                .findFirst()
                .orElseThrow();
    }

    public SourceFile withText(String text) {
        return text.equals(text()) ? this : edited(TextEdit.between(text(), text));
    }

    /**
     * Applies an edit. Parsing restarts at the first segment that the edit can affect, and stops as soon as a segment
     * boundary matches an old one.
     */
    public SourceFile edited(TextEdit edit) {
        return isTooLarge() ? parse(id, edit.applyTo(text())) : edited(edit, SegmentReader::next);
    }

    private SourceFile edited(TextEdit edit, BiFunction<SegmentReader, @Nullable Segment, Segment> read) {
        Lines after = lines.edited(edit);
        if (after.text().length() > LONGEST) {
            return gathered(id, after, SeedData.refused(id, after.text()), List.of());
        }
        int first = 0;
        while (first < starts.length - 1
                && starts[first] + reaches[first] < edit.span().start()) {
            first++;
        }
        int offset = starts.length == 0 ? 0 : starts[first];
        SegmentReader reader = new SegmentReader(id, after.text(), offset);
        List<Segment> result = new ArrayList<>(segments.subList(0, first));
        IntStream.Builder freshReaches = IntStream.builder();
        int resumed = starts.length;
        while (resumed == starts.length && reader.hasNext()) {
            int oldOffset = offset <= edit.span().start() ? offset : offset - edit.growth();
            int old = Arrays.binarySearch(starts, oldOffset);
            Segment segment = read.apply(reader, old >= 0 ? segments.get(old) : null);
            result.add(segment);
            freshReaches.add(reader.reach() - offset);
            offset += segment.text().length();
            int boundary = Arrays.binarySearch(starts, offset - edit.growth());
            if (boundary >= 0
                    && offset - edit.growth() >= edit.span().end()
                    && !ByteOrderMark.isAt(after.text(), offset)) {
                resumed = boundary;
            }
        }
        return spliced(after, result, first, freshReaches.build().toArray(), resumed, edit.growth());
    }

    private SourceFile spliced(Lines after, List<Segment> head, int first, int[] fresh, int resumed, int growth) {
        int count = head.size() + starts.length - resumed;
        int[] newStarts = Arrays.copyOf(starts, count);
        int[] newReaches = Arrays.copyOf(reaches, count);
        for (int i = first + 1; i < head.size(); i++) {
            newStarts[i] = newStarts[i - 1] + head.get(i - 1).text().length();
        }
        for (int from = resumed, to = head.size(); to < count; from++, to++) {
            newStarts[to] = starts[from] + growth;
        }
        System.arraycopy(fresh, 0, newReaches, first, fresh.length);
        System.arraycopy(reaches, resumed, newReaches, head.size(), starts.length - resumed);
        head.addAll(segments.subList(resumed, starts.length));
        return new SourceFile(id, after, head, newStarts, newReaches, List.of());
    }

    /** The comment that shows which migration tool the file is written for; null if there is none. */
    public @Nullable MigrationMarker header() {
        return header;
    }

    public FileId id() {
        return id;
    }

    public String text() {
        return lines.text();
    }

    public Lines lines() {
        return lines;
    }

    public List<Segment> segments() {
        return segments;
    }

    public int startOf(int index) {
        return starts[index];
    }

    public int indexOf(Segment segment) {
        if (indexes == null) {
            Map<Segment, Integer> all = new HashMap<>();
            segments.forEach(each -> all.put(each, all.size()));
            indexes = all;
        }
        return Objects.requireNonNull(indexes.get(segment), "the segment is not in this version of the file");
    }

    /** The index of the segment that holds the offset; -1 in an empty file. */
    public int indexAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }
}
