package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts into words how often one statement of a write is run, and on what conditions. */
final class StepConditions {
    private final WriteImpact impact;
    private final List<Column> key;
    private final RowSource rows;

    /**
     * {@code key} holds the columns in the statement's {@code WHERE} clause: the primary key, or only the partition
     * key.
     */
    StepConditions(WriteImpact impact, List<Column> key) {
        this.impact = impact;
        this.key = key;
        this.rows = impact.rows();
    }

    private boolean isPerRow() {
        return key.size() == impact.stored().key().size();
    }

    /**
     * The words that follow "once for", such as "each Video whose uploader is this User". Null if it is run at most
     * once.
     */
    @Nullable
    String repetition() {
        Predicate<MemberPath> fixed = impact.fixed();
        if (!isPerRow()) {
            List<String> open = key.stream()
                    .filter(column -> {
                        ColumnValue value = impact.stored().values().get(column.name());
                        return value == null
                                || value instanceof ColumnValue.Element
                                || (value instanceof ColumnValue.OfPath of && !fixed.test(of.path()));
                    })
                    .map(column -> Identifiers.quote(column.name()))
                    .toList();
            String place = impact.at().textFrom(rows.from().name());
            return open.isEmpty()
                    ? null
                    : "each " + Prose.and(open) + " that has had rows whose " + place + " is this " + written();
        }
        List<String> each = new ArrayList<>();
        impact.fansOutOver().forEach(type -> each.add("each " + type.name() + tie(MemberPath.of(type.name()))));
        rows.elements()
                .forEach(element ->
                        each.add("each " + (element.isMapKey() ? "key" : "element") + " of " + spell(element.path())));
        return each.isEmpty() ? null : Prose.and(each);
    }

    List<String> conditions() {
        Set<String> conditions = new LinkedHashSet<>();
        if (!impact.change().type().isA(impact.typeAt(impact.at()).name())) {
            conditions.add("this " + written() + " is "
                    + withArticle(impact.typeAt(impact.at()).name()));
        }
        if (isPerRow()) {
            rows.roots().forEach(root -> conditions.addAll(presence(root)));
            if (rows.matches().size() >= rows.sources().size()) {
                rows.matches().forEach(match -> conditions.add(match.left() + " = " + match.right()));
            }
            rows.filters()
                    .forEach(filter -> conditions.add(
                            spell(filter.path()) + " " + filter.operator().cql() + " " + filter.cql()));
        }
        for (Column column : key) {
            MemberPath path = impact.stored().pathOf(column);
            if (path == null || impact.stored().values().get(column.name()) instanceof ColumnValue.Element) {
                continue;
            }
            List<Member> route = impact.routeTo(path);
            if (route == null && !isPerRow()) {
                conditions.addAll(presence(MemberPath.of(path.root())));
            }
            if (!(route == null ? path : MemberPath.of("").then(route)).isRequired() && !isFiltered(path)) {
                conditions.add(spell(requiredFrom(path, route)) + " is not null");
            }
        }
        return List.copyOf(conditions);
    }

    /** The path up to its last step that can be null. For {@code author.user_id}, that is {@code author}. */
    private static MemberPath requiredFrom(MemberPath path, @Nullable List<Member> route) {
        int length = path.steps().size();
        int spare = route == null ? length : route.size();
        while (length > 1 && --spare > 0 && path.steps().get(length - 1).isRequired()) {
            length--;
        }
        return path.prefix(length);
    }

    private boolean isFiltered(MemberPath path) {
        return isPerRow()
                && rows.filters().stream().anyMatch(filter -> rows.graph().same(filter.path(), path));
    }

    /** The conditions under which the row has an instance of the type at this root. */
    private List<String> presence(MemberPath root) {
        List<Member> route = impact.routeTo(root);
        if (route == null) {
            return impact.fixed().test(root) ? List.of("there is " + withArticle(root.root()) + tie(root)) : List.of();
        }
        MemberPath there = MemberPath.of(written()).then(route);
        String subject = route.isEmpty() ? "this " + written() : there.textFrom(written());
        EntityType known = route.isEmpty() ? impact.change().type() : impact.typeAt(there);
        if (!known.isA(root.root())) {
            return List.of(subject + " is " + withArticle(root.root()));
        }
        return there.isRequired() ? List.of() : List.of(subject + " is not null");
    }

    /**
     * Words that relate an instance of one of the row's types to the written instance, such as " whose author is this
     * User".
     */
    private String tie(MemberPath root) {
        List<Member> route = rows.graph().route(root, impact.at());
        if (route != null) {
            return " whose " + root.then(route).textFrom(root.root()) + " is this " + written();
        }
        for (RowSource.Match match : rows.matches()) {
            boolean isLeft = match.left().root().equals(root.root());
            MemberPath near = isLeft ? match.left() : match.right();
            if (near.root().equals(root.root())) {
                String far = spell(isLeft ? match.right() : match.left());
                return near.steps().isEmpty()
                        ? " that is " + far
                        : " whose " + near.textFrom(root.root()) + " matches " + far;
            }
        }
        return "";
    }

    /**
     * The path as a comment shows it: from the written instance if it can be reached from there, and otherwise from its
     * type's name.
     */
    private String spell(MemberPath path) {
        List<Member> route = impact.routeTo(path);
        return route == null
                ? path.toString()
                : MemberPath.of(written()).then(route).textFrom(written());
    }

    private String written() {
        return impact.change().type().name();
    }

    private static String withArticle(String noun) {
        return ("AEIOaeio".indexOf(noun.charAt(0)) >= 0 || noun.startsWith("Up") ? "an " : "a ") + noun;
    }
}
