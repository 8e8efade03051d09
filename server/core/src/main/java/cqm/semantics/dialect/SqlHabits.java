package cqm.semantics.dialect;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RuleId;
import cqm.finding.SegmentEdit;
import cqm.semantics.errors.ClauseRemoval;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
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

    private static final Map<ForeignSyntax, Habit> HABITS = Map.ofEntries(
            habit(
                    ForeignSyntax.JOIN,
                    "CQL has no joins: a query reads one table.",
                    "Store the joined columns together in a table made for this query. In a .cqm file, a query with JOIN derives it."),
            habit(
                    ForeignSyntax.TABLE_ALIAS,
                    "A table cannot have an alias in CQL.",
                    "Write the column names without a prefix: a query reads one table."),
            habit(
                    ForeignSyntax.OR,
                    "CQL has no OR.",
                    "Use IN for several values of a key column, or run one query for each alternative."),
            habit(
                    ForeignSyntax.NOT,
                    "CQL has no NOT before a condition.",
                    "Use the opposite comparison, or list what you want with IN."),
            habit(
                    ForeignSyntax.NOT_IN,
                    "CQL has no NOT IN.",
                    "List what you want with IN, or filter the rows in the application."),
            habit(ForeignSyntax.BETWEEN, "CQL has no BETWEEN.", "Write the two bounds with >= and <=."),
            habit(
                    ForeignSyntax.IS_NULL,
                    "CQL has no IS NULL: a missing value is not stored, so it cannot be searched for.",
                    "Store a value that stands for \"none\". After IF, write `column = null`."),
            habit(
                    ForeignSyntax.ANGLE_NOT_EQUAL,
                    "CQL has no `<>`.",
                    "After IF, write `!=`. A WHERE clause cannot ask for \"not equal\"."),
            habit(
                    ForeignSyntax.GROUPED_CONDITIONS,
                    "Conditions cannot be grouped in brackets.",
                    "They are all joined by AND, so leave the brackets out."),
            habit(ForeignSyntax.SUBQUERY, "CQL has no subqueries.", "Run the inner query first. " + OWN_TABLE),
            habit(
                    ForeignSyntax.HAVING,
                    "CQL has no HAVING.",
                    "Filter the groups in the application, or keep the totals in a counter table."),
            habit(
                    ForeignSyntax.OFFSET,
                    "CQL has no OFFSET.",
                    "Page with the driver, or ask for the rows after the last clustering value that you saw."),
            habit(
                    ForeignSyntax.UNION,
                    "CQL has no UNION.",
                    "Run the queries separately, and merge their rows in the application."),
            habit(
                    ForeignSyntax.MULTI_ROW_INSERT,
                    "An INSERT writes one row.",
                    "Write one INSERT for each row. Batch them only if they share a partition."),
            habit(
                    ForeignSyntax.TYPE_LENGTH,
                    "CQL's types take no length or precision.",
                    "Leave it out; check lengths in the application."),
            habit(
                    ForeignSyntax.NOT_NULL,
                    "CQL has no NOT NULL.",
                    "Key columns are never null, and any other column may be."),
            habit(
                    ForeignSyntax.COLUMN_DEFAULT,
                    "A column cannot have a default in CQL.",
                    "Give the value in each INSERT."),
            habit(
                    ForeignSyntax.UNIQUE,
                    "CQL has no UNIQUE: only the primary key is unique.",
                    "Claim each value with INSERT ... IF NOT EXISTS in a table that is keyed by it."),
            habit(
                    ForeignSyntax.AUTO_INCREMENT,
                    "Cassandra cannot number rows automatically, because no single node sees every write.",
                    "Use a `uuid` or `timeuuid` for the id."),
            habit(
                    ForeignSyntax.FOREIGN_KEY,
                    "CQL has no foreign keys.",
                    "Keep the id as an ordinary column, with copies of what queries need beside it."),
            habit(
                    ForeignSyntax.COLUMN_KEYWORD,
                    "CQL does not write COLUMN here.",
                    "The column's name follows ADD or DROP directly."),
            habit(ForeignSyntax.DATABASE, "Cassandra calls a database a keyspace.", "Write KEYSPACE."));

    /** The constructs in column definitions. The fix for each one simply removes it. */
    private static final Set<ForeignSyntax> ON_COLUMNS = EnumSet.of(
            ForeignSyntax.TYPE_LENGTH,
            ForeignSyntax.NOT_NULL,
            ForeignSyntax.COLUMN_DEFAULT,
            ForeignSyntax.UNIQUE,
            ForeignSyntax.AUTO_INCREMENT,
            ForeignSyntax.FOREIGN_KEY,
            ForeignSyntax.COLUMN_KEYWORD);

    /**
     * The constructs that force a query to be redesigned. If a statement has one, nothing else from SQL is reported.
     */
    private static final List<ForeignSyntax> GRAVE = List.of(
            ForeignSyntax.JOIN, ForeignSyntax.UNION, ForeignSyntax.SUBQUERY, ForeignSyntax.OR, ForeignSyntax.NOT);

    private SqlHabits() {}

    private static Map.Entry<ForeignSyntax, Habit> habit(ForeignSyntax construct, String message, String help) {
        return Map.entry(construct, new Habit(message, help));
    }

    static boolean include(ForeignSyntax construct) {
        return HABITS.containsKey(construct);
    }

    static boolean isWorthTelling(ForeignSyntax.Use use, Segment segment) {
        for (ForeignSyntax grave : GRAVE) {
            Optional<ForeignSyntax.Use> first = segment.constructs().stream()
                    .filter(other -> other.construct() == grave)
                    .findFirst();
            if (first.isPresent()) {
                return first.get().equals(use);
            }
        }
        return use.construct() != ForeignSyntax.TABLE_ALIAS
                || segment.constructs().stream()
                        .filter(other -> other.construct() == ForeignSyntax.TABLE_ALIAS)
                        .findFirst()
                        .orElseThrow()
                        .equals(use);
    }

    static Finding explain(ForeignSyntax.Use use, Segment segment) {
        Habit habit = Objects.requireNonNull(HABITS.get(use.construct()));
        RuleId rule = use.construct() == ForeignSyntax.JOIN ? DialectRuleId.JOIN_UNSUPPORTED : DialectRuleId.SQL_HABIT;
        Finding finding = rule.error(use.span(), habit.message()).withHelp(habit.help());
        Fix fix = fix(use.construct(), use.span(), segment);
        return fix == null ? finding : finding.withFix(fix);
    }

    private static @Nullable Fix fix(ForeignSyntax construct, Span span, Segment segment) {
        String text = segment.text();
        if (ON_COLUMNS.contains(construct)) {
            SegmentEdit item = ClauseRemoval.ofListItem(span, text);
            boolean changesNothing =
                    construct == ForeignSyntax.TYPE_LENGTH || construct == ForeignSyntax.COLUMN_KEYWORD;
            String title = "Remove " + span.in(text).lines().findFirst().orElse("");
            return new Fix(title, changesNothing, List.of(item != null ? item : ClauseRemoval.of(span, text)));
        }
        return switch (construct) {
            case DATABASE -> Fix.safe("Change to KEYSPACE", SegmentEdit.of(span, "KEYSPACE"));
            case GROUPED_CONDITIONS ->
                Fix.safe(
                        "Remove the brackets",
                        SegmentEdit.of(
                                new Span(span.start(), span.start() + 1),
                                " ".repeat(needsSpace(text, span.start() - 1))),
                        SegmentEdit.of(new Span(span.end() - 1, span.end()), " ".repeat(needsSpace(text, span.end()))));
            case ANGLE_NOT_EQUAL ->
                isAfterIf(span, segment) ? Fix.safe("Change to !=", SegmentEdit.of(span, "!=")) : null;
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
        return bounds.isEmpty() ? null : Fix.safe("Write the bounds with >= and <=", SegmentEdit.of(span, bounds));
    }

    private static Stream<? extends Dml.OnTable> parts(Segment segment) {
        return segment.statement() instanceof Dml statement ? statement.parts().stream() : Stream.empty();
    }
}
