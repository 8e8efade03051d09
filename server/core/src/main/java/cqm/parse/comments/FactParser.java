package cqm.parse.comments;

import cqm.syntax.facts.Fact;
import cqm.syntax.facts.FactKind;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses facts such as {@code @size(2 KB)}, both in a model and in comments. */
public final class FactParser {
    private static final String NAME = "(?:\\w+|\"[^\"]+\")";
    private static final String NUMBER = "(\\d[\\d_]*(?:,\\d{3})*(?:\\.\\d+)?)";
    private static final String AMOUNT = NUMBER + " ?([kmbg]|thousand|million|billion)?";
    private static final String PERIOD = "(?:" + NUMBER + " ?)?(second|minute|hour|day|week|month|year)s?";
    private static final String PER = "\\s+per\\s+";

    private static final Pattern FACT = pattern("@(\\w*)\\s*(?:\\(\\s*+(.*?)(?:(?<!\\s)\\s++)?(\\))?)?");
    /** In prose, only a known fact with its brackets counts: "@author" and "me@key.org" are not facts. */
    private static final Pattern IN_PROSE = pattern(
            "(?<![\\w`])@(?:count|grows|keep|size|items|values|hottest|ignore)\\((?:[^)\"\\r\\n]|\"[^\"\\r\\n]*\")*+\\)?");

    private static final Pattern PLAIN_AMOUNT = pattern(AMOUNT);
    private static final Pattern COUNT = pattern(AMOUNT + "(?:" + PER + "(?<per>" + NAME + "))?");
    private static final Pattern GROWS = pattern(AMOUNT + PER + PERIOD + "(?:" + PER + "(?<per>" + NAME + "))?");
    private static final Pattern GROWS_MEMBER_FIRST = pattern(AMOUNT + PER + "(?<per>" + NAME + ")" + PER + PERIOD);
    private static final Pattern KEEP = pattern(PERIOD);
    private static final Pattern SIZE = pattern(NUMBER + " ?(?:([kmg])(i)?b|b|bytes?)");
    private static final Pattern SHARE = pattern(NUMBER + " ?%");
    private static final Pattern NAMES = pattern(NAME + "(?:\\s*,\\s*" + NAME + ")*+");
    private static final Pattern COMMA = pattern("\\s*,\\s*");
    private static final Pattern ONE_NAME = pattern(NAME);
    private static final Pattern IGNORE = pattern("([\\w-]+(?:\\s*,\\s*[\\w-]+)*+)(?:\\s*,\\s*[\"'](.*)[\"'])?");

    private static final Map<String, Long> SECONDS = Map.of(
            "second",
            1L,
            "minute",
            60L,
            "hour",
            3_600L,
            "day",
            86_400L,
            "week",
            604_800L,
            "month",
            2_592_000L,
            "year",
            31_536_000L);

    private final String text;
    private final Span span;
    private final Span arguments;

    private FactParser(String text, Span span, Span arguments) {
        this.text = text;
        this.span = span;
        this.arguments = arguments;
    }

    /**
     * Compiles a pattern that accepts any kind of space, because text pasted from a document often has a no-break space
     * between a number and its unit.
     */
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace("\\s", "[\\s\\h]").replace(" ?", "\\h?"), Pattern.CASE_INSENSITIVE);
    }

    static List<Fact> inComment(String text, Span comment) {
        List<Fact> facts = new ArrayList<>(0);
        if (comment.in(text).indexOf('@') >= 0) {
            for (Matcher fact = IN_PROSE.matcher(text).region(comment.start(), comment.end()); fact.find(); ) {
                facts.addAll(read(text, new Span(fact.start(), fact.end())));
            }
        }
        return facts;
    }

    static String removeFrom(String comment) {
        return comment.indexOf('@') < 0 ? comment : IN_PROSE.matcher(comment).replaceAll("");
    }

    /** Parses one fact. The result is a list because an {@code @ignore} of several rules gives a fact for each rule. */
    public static List<Fact> read(String text, Span span) {
        Matcher fact = FACT.matcher(text).region(span.start(), span.end());
        FactKind kind = fact.matches() ? FactKind.named(fact.group(1)) : null;
        if (kind == null) {
            List<String> known = Arrays.stream(FactKind.values())
                    .map(each -> "@" + each.word())
                    .toList();
            return List.of(new Fact.Invalid("There is no such fact. The facts are " + Prose.and(known) + ".", span));
        }
        boolean bare = fact.group(2) == null;
        if (!bare && fact.group(3) == null) {
            return List.of(new Fact.Invalid("This fact is missing its closing bracket.", span));
        }
        List<Fact> read =
                new FactParser(text, span, bare ? Span.at(span.end()) : new Span(fact.start(2), fact.end(2))).as(kind);
        String problem = "This fact cannot be read. Write it like `" + kind.example() + "`"
                + (kind.arguments().matches("\\d.*") ? ", with a number above zero." : ".");
        return read.isEmpty() ? List.of(new Fact.Invalid(problem, span)) : read;
    }

    private List<Fact> as(FactKind kind) {
        return switch (kind) {
            case KEY -> arguments.length() == 0 ? List.of(new Fact.Key(span)) : List.of();
            case UNIQUE ->
                arguments.length() == 0 || match(NAMES) != null ? List.of(new Fact.Unique(names(), span)) : List.of();
            case COUNT -> measured(COUNT, FactParser::amount, (m, count) -> new Fact.Count(count, per(m), span));
            case GROWS ->
                match(GROWS) != null
                        ? measured(
                                GROWS, m -> amount(m) / seconds(m, 3), (m, rate) -> new Fact.Grows(rate, per(m), span))
                        : measured(
                                GROWS_MEMBER_FIRST,
                                m -> amount(m) / seconds(m, 4),
                                (m, rate) -> new Fact.Grows(rate, per(m), span));
            case KEEP ->
                measured(KEEP, m -> Math.rint(seconds(m, 1)), (m, time) -> new Fact.Keep(time.longValue(), span));
            case SIZE -> measured(SIZE, FactParser::bytes, (m, bytes) -> new Fact.Size(bytes, span));
            case ITEMS -> measured(PLAIN_AMOUNT, FactParser::amount, (m, count) -> new Fact.Items(count, span));
            case VALUES -> measured(PLAIN_AMOUNT, FactParser::amount, (m, count) -> new Fact.Values(count, span));
            case HOTTEST ->
                measured(
                        SHARE,
                        m -> number(m.group(1)) > 100 ? 0 : number(m.group(1)) / 100,
                        (m, share) -> new Fact.Hottest(share, span));
            case IGNORE -> ignores();
        };
    }

    private List<Fact> measured(
            Pattern form, Function<Matcher, Double> measure, BiFunction<Matcher, Double, Fact> fact) {
        Matcher matched = match(form);
        double value = matched == null ? 0 : measure.apply(matched);
        return matched != null && value > 0 && Double.isFinite(value) ? List.of(fact.apply(matched, value)) : List.of();
    }

    private List<Fact> ignores() {
        Matcher matched = match(IGNORE);
        if (matched == null) {
            return List.of();
        }
        String reason = Objects.requireNonNullElse(matched.group(2), "");
        return COMMA.splitAsStream(matched.group(1))
                .<Fact>map(rule -> new Fact.Ignore(rule, reason, span))
                .toList();
    }

    private @Nullable Matcher match(Pattern form) {
        Matcher matcher = form.matcher(text).region(arguments.start(), arguments.end());
        return matcher.matches() ? matcher : null;
    }

    private List<Name> names() {
        return ONE_NAME.matcher(text)
                .region(arguments.start(), arguments.end())
                .results()
                .map(name -> Name.of(name.group(), new Span(name.start(), name.end())))
                .toList();
    }

    private static @Nullable Name per(Matcher matched) {
        String written = matched.group("per");
        return written == null ? null : Name.of(written, new Span(matched.start("per"), matched.end("per")));
    }

    private static double amount(Matcher matched) {
        String scale = Objects.requireNonNullElse(matched.group(2), "").toLowerCase(Locale.ROOT);
        return number(matched.group(1))
                * switch (scale) {
                    case "" -> 1;
                    case "k", "thousand" -> 1e3;
                    case "m", "million" -> 1e6;
                    default -> 1e9;
                };
    }

    private static double seconds(Matcher matched, int group) {
        double periods = matched.group(group) == null ? 1 : number(matched.group(group));
        return periods
                * Objects.requireNonNull(SECONDS.get(matched.group(group + 1).toLowerCase(Locale.ROOT)));
    }

    private static double bytes(Matcher matched) {
        int power =
                matched.group(2) == null ? 0 : "kmg".indexOf(matched.group(2).toLowerCase(Locale.ROOT)) + 1;
        return number(matched.group(1)) * Math.pow(matched.group(3) == null ? 1000 : 1024, power);
    }

    private static double number(String written) {
        return Double.parseDouble(written.replace("_", "").replace(",", ""));
    }
}
