package cqm.programs;

import cqm.parse.ProgramString;
import cqm.parse.SourceFile;
import cqm.programs.Concatenations.Chain;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Extracts the CQL statements from the strings of application code, and joins them into one file that can be checked.
 */
final class CqlExtractor {
    private static final String VERBS = "select|insert|update|delete|begin|truncate";
    private static final Pattern WORTH_SCANNING =
            Pattern.compile("(?i)[\"'`|](?:\\s|\\\\[nrt\\r\\n])*+(" + VERBS + ")[\\s\\\\\"'`]|cql|cassandraql");

    /** A statement starts with a verb in lower case or in capitals. "Select a file" is prose. */
    private static final Pattern STATEMENT =
            Pattern.compile("[\\s|]*+(" + VERBS + "|" + VERBS.toUpperCase(Locale.ROOT) + ")\\s");

    private static final Pattern CLAUSE =
            Pattern.compile("(?i)[\\s|]*+(from|where|and|set|values|order|group|limit|allow|using|if)\\b");

    /** Nearly every statement has one of these, and a sentence about one, such as "INSERT into users failed", has none. */
    private static final Pattern SIGN_OF_CODE = Pattern.compile("[=<>?*]|\\b(WHERE|VALUES|SET|LIMIT)\\b");

    /**
     * Placeholders of format strings, including those escaped for a second round of formatting, and the drivers' own
     * markers.
     */
    private static final String MARKS =
            "%%?(?:\\d+\\$|\\[\\d+]|\\(\\w+\\))?[-.\\d]*[sdvqfx]|\\?\\d+|[:?]#\\{[^}]{0,200}+}";

    /** Matches placeholders, and the bar that marks a margin in Kotlin and Scala, which is not part of the text. */
    private static final Pattern FORMAT = Pattern.compile(
            "\\$\\{[^}]{0,200}+}|(?<hole>" + MARKS + "|(?<!\\{)\\{\\w*})|%%|(?m:^)[ \\t]*+(?<skip>\\|)");

    private static final Pattern BRACE_FORMAT =
            Pattern.compile("\\$\\{hole}|(?<skip>[{}])\\k<skip>|(?<hole>" + MARKS + "|\\{[^{}]*})");
    private static final Pattern RESERVED_MARKER =
            Pattern.compile("(?i)(?<![\\w'\"])(?<hole>:(?:" + String.join("|", Identifiers.RESERVED) + ")\\b)");
    private static final String END = "\n;\n";

    private final FileId id;
    private final Map<String, Deque<Segment>> reusable = new HashMap<>();
    private final MappedText all = new MappedText();
    private final List<Segment> segments = new ArrayList<>();
    private final List<ProgramString> excerpts = new ArrayList<>();

    private CqlExtractor(FileId id, List<Segment> old) {
        this.id = id;
        old.forEach(segment -> reusable.computeIfAbsent(segment.text(), text -> new ArrayDeque<>())
                .add(segment));
    }

    /** Extracts the program's CQL. A statement that is among the {@code old} ones stays the same object. */
    static SourceFile gather(FileId id, HostLanguage host, Lines program, List<Segment> old) {
        CqlExtractor found = new CqlExtractor(id, old);
        if (WORTH_SCANNING.matcher(program.text()).find()) {
            found.scan(host, program);
        }
        Lines lines = Lines.of(found.all.toString()).within(found.all.map(program));
        return SourceFile.gathered(id, lines, found.segments, found.excerpts);
    }

    private void scan(HostLanguage host, Lines program) {
        ProgramTokens code = new ProgramTokens(host, program);
        Variables variables = new Variables(host, code);
        List<Chain> chains = new Concatenations(host, code, variables)
                .all().stream().filter(CqlExtractor::startsStatement).toList();
        if (chains.isEmpty()) {
            return;
        }
        DriverImports drivers = DriverImports.of(program.text());
        StatementFragments fragments = new StatementFragments(code, variables);
        for (Chain chain : chains) {
            if (chain.isMarked() || drivers != DriverImports.SQL) {
                add(chain, drivers, fragments.includes(chain.start(), chain.end()));
            }
        }
    }

    private static boolean startsStatement(Chain chain) {
        StringBuilder head = new StringBuilder();
        chain.parts().stream()
                .limit(8)
                .takeWhile(part -> !part.isHole())
                .forEach(part ->
                        head.append(part.text(), 0, Math.min(200, part.text().length())));
        return chain.isMarked()
                ? !CLAUSE.matcher(head).lookingAt()
                : STATEMENT.matcher(head).lookingAt();
    }

    private void add(Chain chain, DriverImports drivers, boolean isFragment) {
        MappedText whole = text(chain, drivers);
        String cql = whole.toString();
        if (cql.isEmpty()) {
            return;
        }
        List<Segment> parsed = parse(cql);
        boolean isBroken = parsed.stream().anyMatch(segment -> !segment.errors().isEmpty());
        boolean holesMatter = cql.contains(MappedText.HOLE) && !breaksBeforeHoles(parsed);
        int lastHole = cql.lastIndexOf(MappedText.HOLE);
        boolean clausesFollow = isBroken && holesMatter && cql.stripTrailing().endsWith(MappedText.HOLE);
        if (clausesFollow && lastHole > 0) {
            cql = cql.substring(0, lastHole);
            parsed = parse(cql);
        }
        int start = all.length();
        all.copy(whole, 0, cql.length());
        all.appendUnwritten(END);
        segments.addAll(parsed);
        excerpts.add(new ProgramString(
                new Span(start, all.length()),
                chain.isMarked(),
                drivers.speakCql() && (!isBroken || SIGN_OF_CODE.matcher(cql).find()),
                holesMatter,
                isFragment || clausesFollow));
    }

    private static MappedText text(Chain chain, DriverImports drivers) {
        MappedText string = new MappedText();
        chain.parts().forEach(string::append);
        string = string.replacing(chain.isFormat() ? BRACE_FORMAT : FORMAT);
        string = drivers == DriverImports.SPRING_DATA ? string.replacing(RESERVED_MARKER) : string;
        MappedText whole = new MappedText();
        chain.remarks().ignores().forEach(whole::appendComment);
        whole.copy(string, 0, string.length());
        return whole;
    }

    /**
     * True if this is one statement with a syntax error that no value in its holes could mend, because a whole word
     * stands between the error and the first hole.
     */
    private static boolean breaksBeforeHoles(List<Segment> parsed) {
        Segment first = parsed.get(0);
        int hole = first.text().indexOf(MappedText.HOLE);
        return parsed.size() == 1
                && !first.errors().isEmpty()
                && first.errors().stream()
                        .map(error -> error.span().end())
                        .allMatch(end ->
                                end < hole && !first.text().substring(end, hole).isBlank());
    }

    private List<Segment> parse(String cql) {
        Segment same = reusable.getOrDefault(cql + END, new ArrayDeque<>()).poll();
        return same != null ? List.of(same) : SourceFile.parse(id, cql + END).segments();
    }
}
