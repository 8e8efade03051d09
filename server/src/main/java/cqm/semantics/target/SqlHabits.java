package cqm.semantics.target;

import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RuleId;
import cqm.semantics.Removals;
import cqm.syntax.Construct;
import cqm.syntax.Dml;
import cqm.syntax.Segment;
import cqm.text.Span;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains SQL syntax that CQL lacks, such as {@code JOIN} or {@code OR}, and says what to do instead. */
final class SqlHabits {
    private record Habit(String message, String help) {}

    private static final String OWN_TABLE = "Write the rows to a table whose key is what this query looks for.";

    private static final Map<Construct, Habit> HABITS = Map.ofEntries(
            habit(
                    Construct.JOIN,
                    "CQL has no joins: a query reads one table.",
                    "Store the joined columns together in a table made for this query. In a .cqm file, a query with JOIN derives it."),
            habit(
                    Construct.TABLE_ALIAS,
                    "A table cannot have an alias in CQL.",
                    "Write the column names without a prefix: a query reads one table."),
            habit(
                    Construct.OR,
                    "CQL has no OR.",
                    "Use IN for several values of a key column, or run one query for each alternative."),
            habit(
                    Construct.NOT,
                    "CQL has no NOT before a condition.",
                    "Use the opposite comparison, or list what you want with IN."),
            habit(
                    Construct.NOT_IN,
                    "CQL has no NOT IN.",
                    "List what you want with IN, or filter the rows in the application."),
            habit(Construct.BETWEEN, "CQL has no BETWEEN.", "Write the two bounds with >= and <=."),
            habit(
                    Construct.IS_NULL,
                    "CQL has no IS NULL: a missing value is not stored, so it cannot be searched for.",
                    "Store a value that stands for \"none\". After IF, write `column = null`."),
            habit(
                    Construct.ANGLE_NOT_EQUAL,
                    "CQL has no `<>`.",
                    "After IF, write `!=`. A WHERE clause cannot ask for \"not equal\"."),
            habit(
                    Construct.GROUPED_CONDITIONS,
                    "Conditions cannot be grouped in brackets.",
                    "They are all joined by AND, so leave the brackets out."),
            habit(Construct.SUBQUERY, "CQL has no subqueries.", "Run the inner query first. " + OWN_TABLE),
            habit(
                    Construct.HAVING,
                    "CQL has no HAVING.",
                    "Filter the groups in the application, or keep the totals in a counter table."),
            habit(
                    Construct.OFFSET,
                    "CQL has no OFFSET.",
                    "Page with the driver, or ask for the rows after the last clustering value that you saw."),
            habit(
                    Construct.UNION,
                    "CQL has no UNION.",
                    "Run the queries separately, and merge their rows in the application."),
            habit(
                    Construct.MULTI_ROW_INSERT,
                    "An INSERT writes one row.",
                    "Write one INSERT for each row. Batch them only if they share a partition."),
            habit(
                    Construct.TYPE_LENGTH,
                    "CQL's types take no length or precision.",
                    "Leave it out; check lengths in the application."),
            habit(
                    Construct.NOT_NULL,
                    "CQL has no NOT NULL.",
                    "Key columns are never null, and any other column may be."),
            habit(Construct.COLUMN_DEFAULT, "A column cannot have a default in CQL.", "Give the value in each INSERT."),
            habit(
                    Construct.UNIQUE,
                    "CQL has no UNIQUE: only the primary key is unique.",
                    "Claim each value with INSERT ... IF NOT EXISTS in a table that is keyed by it."),
            habit(
                    Construct.AUTO_INCREMENT,
                    "Cassandra cannot number rows automatically, because no single node sees every write.",
                    "Use a `uuid` or `timeuuid` for the id."),
            habit(
                    Construct.FOREIGN_KEY,
                    "CQL has no foreign keys.",
                    "Keep the id as an ordinary column, with copies of what queries need beside it."),
            habit(
                    Construct.COLUMN_KEYWORD,
                    "CQL does not write COLUMN here.",
                    "The column's name follows ADD or DROP directly."),
            habit(Construct.DATABASE, "Cassandra calls a database a keyspace.", "Write KEYSPACE."));

    /** The constructs in column definitions. The fix for each one simply removes it. */
    private static final Set<Construct> ON_COLUMNS = EnumSet.of(
            Construct.TYPE_LENGTH,
            Construct.NOT_NULL,
            Construct.COLUMN_DEFAULT,
            Construct.UNIQUE,
            Construct.AUTO_INCREMENT,
            Construct.FOREIGN_KEY,
            Construct.COLUMN_KEYWORD);

    /**
     * The constructs that force a query to be redesigned. If a statement has one, nothing else from SQL is reported.
     */
    private static final List<Construct> GRAVE =
            List.of(Construct.JOIN, Construct.UNION, Construct.SUBQUERY, Construct.OR, Construct.NOT);

    private SqlHabits() {}

    private static Map.Entry<Construct, Habit> habit(Construct construct, String message, String help) {
        return Map.entry(construct, new Habit(message, help));
    }

    static boolean include(Construct construct) {
        return HABITS.containsKey(construct);
    }

    static boolean isWorthTelling(Construct.Use use, Segment segment) {
        for (Construct grave : GRAVE) {
            Optional<Construct.Use> first = segment.constructs().stream()
                    .filter(other -> other.construct() == grave)
                    .findFirst();
            if (first.isPresent()) {
                return first.get().equals(use);
            }
        }
        return use.construct() != Construct.TABLE_ALIAS
                || segment.constructs().stream()
                        .filter(other -> other.construct() == Construct.TABLE_ALIAS)
                        .findFirst()
                        .orElseThrow()
                        .equals(use);
    }

    static Finding explain(Construct.Use use, Segment segment) {
        Habit habit = Objects.requireNonNull(HABITS.get(use.construct()));
        RuleId rule = use.construct() == Construct.JOIN ? TargetRule.JOIN_UNSUPPORTED : TargetRule.SQL_HABIT;
        Finding finding = rule.error(use.span(), habit.message()).withHelp(habit.help());
        Fix fix = fix(use.construct(), use.span(), segment);
        return fix == null ? finding : finding.withFix(fix);
    }

    private static @Nullable Fix fix(Construct construct, Span span, Segment segment) {
        String text = segment.text();
        if (ON_COLUMNS.contains(construct)) {
            Edit item = Removals.ofListItem(span, text);
            boolean changesNothing = construct == Construct.TYPE_LENGTH || construct == Construct.COLUMN_KEYWORD;
            String title = "Remove " + span.in(text).lines().findFirst().orElse("");
            return new Fix(title, changesNothing, List.of(item != null ? item : Removals.of(span, text)));
        }
        return switch (construct) {
            case DATABASE -> Fix.safe("Change to KEYSPACE", Edit.of(span, "KEYSPACE"));
            case GROUPED_CONDITIONS ->
                Fix.safe(
                        "Remove the brackets",
                        Edit.of(
                                new Span(span.start(), span.start() + 1),
                                " ".repeat(needsSpace(text, span.start() - 1))),
                        Edit.of(new Span(span.end() - 1, span.end()), " ".repeat(needsSpace(text, span.end()))));
            case ANGLE_NOT_EQUAL -> isAfterIf(span, segment) ? Fix.safe("Change to !=", Edit.of(span, "!=")) : null;
            case BETWEEN -> bounds(span, segment);
            default -> null;
        };
    }

    private static int needsSpace(String text, int neighbour) {
        return neighbour < text.length() && Character.isLetter(text.charAt(neighbour)) ? 1 : 0;
    }

    private static boolean isAfterIf(Span span, Segment segment) {
        return parts(segment)
                .anyMatch(part -> part instanceof Dml.Modification write
                        && write.conditions().relations().stream()
                                .anyMatch(relation -> relation.span().touches(span)));
    }

    private static @Nullable Fix bounds(Span span, Segment segment) {
        String bounds = parts(segment)
                .flatMap(part -> FeatureUses.relations(part).stream())
                .filter(relation -> span.touches(relation.value().span().start())
                        && relation.operator().isRange())
                .map(relation -> relation.subject().span().in(segment.text()) + " "
                        + relation.operator().cql() + " "
                        + relation.value().span().in(segment.text()))
                .collect(Collectors.joining(" AND "));
        return bounds.isEmpty() ? null : Fix.safe("Write the bounds with >= and <=", Edit.of(span, bounds));
    }

    private static Stream<? extends Dml.OnTable> parts(Segment segment) {
        return segment.statement() instanceof Dml statement ? statement.parts().stream() : Stream.empty();
    }
}
