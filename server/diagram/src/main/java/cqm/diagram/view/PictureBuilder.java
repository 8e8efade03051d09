package cqm.diagram.view;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.finding.Severity;
import cqm.model.Model;
import cqm.parse.SourceFile;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the boxes and links of a picture, and answers the questions that every view has for the analysis. */
public final class PictureBuilder {
    private static final Pattern HEADLINE = Pattern.compile("([\\w -]{1,40}): ");

    private final Analysis analysis;
    private final List<FileId> files;
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Link> links = new LinkedHashSet<>();
    private final Map<Origin, Integer> indexes = new HashMap<>();
    private final List<Picture.Place> places = new ArrayList<>();
    private final Map<FileId, Map<Segment, List<Finding>>> findings = new HashMap<>();

    public PictureBuilder(Analysis analysis, List<FileId> files) {
        this.analysis = analysis;
        this.files = files;
    }

    Analysis analysis() {
        return analysis;
    }

    List<FileId> files() {
        return files;
    }

    Model model() {
        FileId first = files.get(0);
        return first.language() == Language.CQM ? analysis.model(first) : Model.EMPTY;
    }

    /** Returns the index by which links refer to it. */
    int add(Box box) {
        boxes.add(box);
        return boxes.size() - 1;
    }

    void add(Link link) {
        links.add(link);
    }

    Box.Label label(String text, String tooltip, @Nullable Origin origin) {
        return new Box.Label(
                text, tooltip, origin == null ? Picture.NOWHERE : indexes.computeIfAbsent(origin, this::place));
    }

    /** A comment as plain text, since a diagram shows no Markdown. */
    static String documentation(Annotations notes) {
        return Prose.plain(notes.documentation());
    }

    private int place(Origin origin) {
        SourceFile file = analysis.file(origin.segment().file());
        places.add(new Picture.Place(file.id(), file.lines(), analysis.locate(origin)));
        return places.size() - 1;
    }

    /** A note for each rule that reports one of the statements, the most severe first. */
    List<Box.Note> findings(Stream<@Nullable Origin> statements) {
        return findings(statements, PictureBuilder::headline);
    }

    List<Box.Note> findings(Stream<@Nullable Origin> statements, Function<Finding, String> wording) {
        record Found(Segment segment, Finding finding) {}
        Set<String> seen = new HashSet<>();
        return statements
                .filter(Objects::nonNull)
                .map(Origin::segment)
                .flatMap(segment -> findingsOf(segment).stream().map(finding -> new Found(segment, finding)))
                .sorted(Comparator.comparing(found -> found.finding().severity()))
                .filter(found -> seen.add(found.finding().rule().id()))
                .map(found -> note(found.segment(), found.finding(), wording.apply(found.finding())))
                .toList();
    }

    /** The colour of the statement's most severe error or warning, if it has one. */
    Colour inkOf(Origin statement, Colour otherwise) {
        Severity gravest = gravest(statement);
        return gravest == Severity.INFO ? otherwise : inkOf(gravest);
    }

    /** Returns the statement with the more severe finding, or the first if they are equal. */
    Origin graver(Origin first, Origin second) {
        return gravest(second).compareTo(gravest(first)) < 0 ? second : first;
    }

    private Severity gravest(Origin statement) {
        return findingsOf(statement.segment()).stream()
                .map(Finding::severity)
                .min(Comparator.naturalOrder())
                .orElse(Severity.INFO);
    }

    private Box.Note note(Segment segment, Finding finding, String text) {
        return new Box.Note(
                finding.severity().label(),
                inkOf(finding.severity()),
                label(text, finding.plainText(), new Origin(segment, finding.span())));
    }

    /** The words before the colon in a message such as "Key not unique: two rows ...", and otherwise the whole message. */
    private static String headline(Finding finding) {
        Matcher headline = HEADLINE.matcher(finding.message());
        return headline.lookingAt() ? headline.group(1) : Prose.plain(finding.message());
    }

    /** True if the rule fires on one of the statements. */
    boolean reports(RuleId rule, Stream<@Nullable Origin> statements) {
        return statements
                .filter(Objects::nonNull)
                .flatMap(origin -> findingsOf(origin.segment()).stream())
                .anyMatch(finding -> finding.rule() == rule);
    }

    private static Colour inkOf(Severity severity) {
        return switch (severity) {
            case ERROR -> Colour.ERROR;
            case WARNING -> Colour.WARNING;
            case INFO -> Colour.TABLE;
        };
    }

    private List<Finding> findingsOf(Segment segment) {
        return findings.computeIfAbsent(segment.file(), this::findingsIn).getOrDefault(segment, List.of());
    }

    private Map<Segment, List<Finding>> findingsIn(FileId file) {
        return analysis.problems(file).stream()
                .filter(problem -> problem.finding().isListed())
                .collect(Collectors.groupingBy(
                        problem -> problem.file().segments().get(problem.index()),
                        Collectors.mapping(Problem::finding, Collectors.toList())));
    }

    Picture finish(String title, String legend, String whenEmpty) {
        return new Picture(
                title,
                boxes.isEmpty() ? whenEmpty : legend,
                List.copyOf(boxes),
                List.copyOf(links),
                List.copyOf(places),
                "",
                List.of());
    }
}
