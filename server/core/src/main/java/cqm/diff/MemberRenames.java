package cqm.diff;

import cqm.diff.schema.WholeSchema;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.meaning.TableMeaning;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a renamed member from another member that has taken its place in a table. If one version's model still has the
 * member that only the other version's table uses, both exist side by side, so neither is a new name for the other.
 *
 * @param meaning the record of this version's table; null if it has none
 */
record MemberRenames(Table table, @Nullable TableMeaning meaning, WholeSchema schema) {
    private static final String NAME = "(?:\"[^\"]*+\")++|\\w++";
    private static final Pattern STEP = Pattern.compile(NAME);
    /** The path at the start of a condition or of a column's source, which may be inside a call. */
    private static final Pattern PATH = Pattern.compile("(?:\\w++\\()?((?:" + NAME + "|\\.)++)");

    /** True if this version's model has a member that the other version's table uses in place of one of its own. */
    boolean rulesOut(MemberRenames other) {
        if (meaning == null) {
            return false;
        }
        for (int i = 0;
                i < Math.min(table.primaryKey().size(), other.table.primaryKey().size());
                i++) {
            if (isReplaced(
                    table.primaryKey().get(i).name(),
                    other,
                    other.table.primaryKey().get(i).name())) {
                return true;
            }
        }
        List<String> own = meaning.conditions();
        return table.columns().keySet().stream()
                        .anyMatch(column -> other.table.column(column) != null && isReplaced(column, other, column))
                || (other.meaning != null
                        && other.meaning.conditions().stream()
                                .anyMatch(condition -> !own.contains(condition) && hasMemberIn(condition)));
    }

    private boolean isReplaced(String column, MemberRenames other, String otherColumn) {
        String own = meaning == null ? null : meaning.sourceOf(column);
        String theirs = other.meaning == null ? null : other.meaning.sourceOf(otherColumn);
        if (theirs != null) {
            return own != null && !own.equals(theirs) && hasMemberIn(theirs);
        }
        // Without a record, only the column's name shows its member, as in placed_day or buyer_id.
        EntityType root = root();
        return root != null
                && !column.equals(otherColumn)
                && root.members().keySet().stream()
                        .filter(member -> (otherColumn + "_").startsWith(member + "_"))
                        .anyMatch(member -> own == null || !path(own).contains(member));
    }

    private boolean hasMemberIn(String text) {
        List<String> steps = path(text);
        EntityType joined = steps.size() > 1 ? schema.entity(steps.get(0)) : null;
        return has(root(), steps) || (joined != null && has(joined, steps.subList(1, steps.size())));
    }

    private boolean has(@Nullable EntityType type, List<String> steps) {
        Member member = type == null || steps.isEmpty() ? null : type.member(steps.get(0));
        String target = member == null ? null : member.target();
        return (target == null || steps.size() == 1)
                ? member != null
                : has(schema.entity(target), steps.subList(1, steps.size()));
    }

    /** The type that the record's paths start at; null if this version is not a model. */
    private @Nullable EntityType root() {
        List<String> first = meaning == null ? List.of() : path(meaning.types());
        return first.isEmpty() ? null : schema.entity(first.get(0));
    }

    private static List<String> path(String text) {
        Matcher path = PATH.matcher(text);
        return STEP.matcher(path.lookingAt() ? path.group(1) : "")
                .results()
                .map(MatchResult::group)
                .map(step -> step.startsWith("\"") ? Identifiers.valueOf(step) : step)
                .toList();
    }
}
