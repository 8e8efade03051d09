package cqm.model.table;

import cqm.finding.RefusedException;
import cqm.model.concept.ConceptualModel;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.QueryBinder;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.QueryBody;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Derives a table for a plain CQL {@code SELECT}. It treats the statement's table as an entity, and the statement as a
 * model's query on that entity.
 */
public final class SelectDerivation {
    private static final Span NOWHERE = Span.at(0);
    private static final Pattern COPY_COMMENT = Pattern.compile("(?m)^A copy of (\\w+)[,.]");
    private static final Pattern ELEMENT_COLUMN = Pattern.compile("(?s)(.+)_(item|key)");

    public sealed interface Result {}

    /**
     * The table that serves the statement.
     *
     * @param elements for each {@code CONTAINS}, the column that the statement must compare with {@code =} instead
     */
    public record Derived(Table table, Map<Relation, String> elements) implements Result {}

    /** No table can be derived. {@code reason} is a sentence for the user. */
    public record Impossible(String reason) implements Result {}

    /** The column of the original from which a column of its copy is filled. */
    public record Source(String column, Part part) {}

    /** A copy holds a column as it is, or has a row for each of its elements or map keys. */
    public enum Part {
        WHOLE,
        ELEMENTS,
        KEYS
    }

    private SelectDerivation() {}

    /** The table that these notes name in "A copy of ..."; null if they have no such sentence. */
    public static @Nullable String originalOf(Annotations notes) {
        Matcher comment = COPY_COMMENT.matcher(notes.documentation());
        return comment.find() ? comment.group(1) : null;
    }

    /** Where a column of a copy gets its value from; null for a column that only the copy has. */
    public static @Nullable Source sourceOf(Column column, Table original) {
        if (original.column(column.name()) != null) {
            return new Source(column.name(), Part.WHOLE);
        }
        Matcher element = ELEMENT_COLUMN.matcher(column.name());
        Column collection = element.matches() ? original.column(element.group(1)) : null;
        return collection == null || !collection.type().isCollection()
                ? null
                : new Source(collection.name(), element.group(2).equals("key") ? Part.KEYS : Part.ELEMENTS);
    }

    /** Derives the table. It is in the keyspace of {@code base}, and its comment says which table it is a copy of. */
    public static Result of(Table base, Dml.Select select, String name, Target target) {
        String obstacle = obstacle(base, select);
        if (obstacle != null) {
            return new Impossible(obstacle);
        }
        try {
            EntityType entity = entityOf(base);
            BoundQuery query = QueryBinder.bind(bodyOf(select, entity), "", ConceptualModel.of(entity));
            Map<Relation, String> elements = new LinkedHashMap<>();
            for (BoundQuery.Search search : query.searches()) {
                if (search.field().value() instanceof ColumnValue.Element) {
                    select.where().stream()
                            .filter(relation -> relation.span().equals(search.span()))
                            .forEach(relation ->
                                    elements.put(relation, search.field().name()));
                }
            }
            ObjectName derived = new ObjectName(base.name().keyspace(), name);
            Table table = TableDerivation.of(query, derived, "", target, null).table();
            return new Derived(asCopy(table, base), elements);
        } catch (RefusedException refused) {
            return new Impossible(refused.finding().message());
        }
    }

    /** Adds the comment, and the masks, since a copy must not show what the original hides. */
    private static Table asCopy(Table copy, Table base) {
        List<Column> columns = copy.columns().values().stream()
                .map(column -> {
                    Column original = base.column(column.name());
                    return original == null ? column : column.withMask(original.mask());
                })
                .toList();
        String written = Objects.requireNonNullElse(base.base(), base.name()).name();
        Annotations comment = new Annotations(
                "A copy of " + written + ". Copy the existing rows once, and then write both tables together.",
                List.of());
        return Table.of(copy.name(), columns, copy.options(), comment, null);
    }

    /** Why no copy of the table can be made, as a sentence; null if one can. */
    public static @Nullable String obstacleIn(Table base) {
        if (base.isPartial() || base.partitionKey().isEmpty()) {
            return "Some of the table's columns or keys are not known, so it cannot be copied.";
        } else if (base.isCounter()) {
            return "Counters cannot be copied to another table.";
        } else if (base.source() != null
                && base.source().where().stream().anyMatch(relation -> relation.operator() != Operator.IS_NOT)) {
            return "The view holds only some of its table's rows, and a copy would get all of them.";
        }
        return null;
    }

    private static @Nullable String obstacle(Table base, Dml.Select select) {
        if (obstacleIn(base) != null) {
            return obstacleIn(base);
        } else if (select.distinct() || !select.groupBy().isEmpty() || select.perPartitionLimit() != null) {
            return "The query's result depends on how its table is partitioned.";
        } else if (select.orderBy().stream().anyMatch(by -> by.nearestTo() != null)) {
            return "Vector search needs an index.";
        } else if (!select.where().stream().allMatch(relation -> relation.subject() instanceof ColumnReference.Whole)) {
            return "A primary key can be searched only by whole columns.";
        } else if (select.where().stream()
                .allMatch(relation -> relation.operator().isRange())) {
            return "The query has no equality condition to partition by.";
        } else if (!select.orderBy().isEmpty()
                && select.where().stream().anyMatch(relation -> relation.operator() == Operator.IN)) {
            return "Cassandra cannot page through several partitions in order.";
        }
        return null;
    }

    private static EntityType entityOf(Table table) {
        // The entity gets an empty name, so that no column name can be mistaken for it.
        String name = "";
        Map<String, Member> members = new LinkedHashMap<>();
        for (Column column : table.columns().values()) {
            members.put(
                    column.name(),
                    new Member(
                            column.name(),
                            name,
                            column.type(),
                            null,
                            null,
                            column.isKey(),
                            column.notes(),
                            column.origin()));
        }
        List<Member> key = members.values().stream().filter(Member::isKey).toList();
        long ttl = Math.max(0, DerivedOptions.ttlOf(table));
        return new EntityType(name, false, List.of(), members, List.of(key), ttl, false, Annotations.NONE, null);
    }

    private static QueryBody bodyOf(Dml.Select select, EntityType entity) {
        List<QueryBody.Item> selection = new ArrayList<>();
        select.selectors().forEach(selector -> select(selector.value(), selection));
        if (select.selectors().isEmpty()) {
            selection.add(new QueryBody.Everything(select.selection()));
        }
        List<QueryBody.Condition> where = select.where().stream()
                .map(relation -> new QueryBody.Condition(
                        pathOf(relation.subject().columns().get(0)),
                        relation.operator(),
                        new Expr.Marker(null, NOWHERE),
                        relation.span()))
                .toList();
        List<QueryBody.Order> order = select.orderBy().stream()
                .map(by -> new QueryBody.Order(pathOf(by.column()), by.descending(), by.span()))
                .toList();
        Name from = new Name(entity.name(), entity.name(), NOWHERE);
        return new QueryBody(
                selection, from, List.of(), where, List.of(), List.of(), List.of(), order, null, select.span());
    }

    private static void select(Expr selector, List<QueryBody.Item> selection) {
        if (selector instanceof Expr.Column column) {
            selection.add(new QueryBody.Selected(pathOf(column.name()), null, column.span()));
        } else if (selector instanceof Expr.Call call) {
            call.arguments().forEach(argument -> select(argument, selection));
        } else if (!(selector instanceof Expr.CountAll || selector instanceof Expr.Literal)) {
            // A compound selector may use any column, so select them all.
            selection.add(new QueryBody.Everything(selector.span()));
        }
    }

    private static QueryBody.MemberPath pathOf(Name column) {
        return new QueryBody.MemberPath(List.of(column), column.span());
    }
}
