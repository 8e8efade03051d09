package cqm.model.meaning;

import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
import cqm.print.ExprPrinter;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out a table's {@link TableMeaning} from the model. The result does not depend on how the query is spelled: the order
 * of its joins and conditions makes no difference, and neither does a join that only follows a required reference.
 *
 * <p>Clusters keep the result, so any change to its wording makes the tables in use look changed.
 */
final class MeaningBuilder {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d*)?");

    private final RowSource rows;
    /** The types that decide which rows there are, sorted by name. */
    private final List<MemberPath> roots;

    private MeaningBuilder(RowSource rows) {
        this.rows = rows;
        this.roots = new ArrayList<>(rows.roots());
        roots.sort(Comparator.comparing(MemberPath::root));
        for (MemberPath root : List.copyOf(roots)) {
            if (wayTo(root) != null) {
                roots.remove(root);
            }
        }
    }

    static TableMeaning of(TableLayout layout) {
        MeaningBuilder builder = new MeaningBuilder(layout.rows());
        Map<String, String> sources = new TreeMap<>();
        for (String column : layout.table().columns().keySet()) {
            ColumnValue value = layout.values().get(column);
            String source = value == null ? TableMeaning.UNKNOWN : builder.source(value);
            if (!source.equals(TableMeaning.spell(column))) {
                sources.put(column, source);
            }
        }
        String types = builder.roots.stream()
                .map(root -> TableMeaning.spell(root.root()))
                .collect(Collectors.joining(" JOIN "));
        return new TableMeaning(types, builder.conditions(), sources);
    }

    /** The path by which every row of another root leads to exactly one instance of this one; null if there is none. */
    private @Nullable MemberPath wayTo(MemberPath root) {
        return spellings(root)
                .filter(way -> !way.root().equals(root.root())
                        && way.isRequired()
                        && rows.typeAt(way).isA(root.root()))
                .findFirst()
                .orElse(null);
    }

    /** The shortest path from each root to the end of the given path. */
    private Stream<MemberPath> spellings(MemberPath path) {
        return roots.stream()
                .flatMap(root ->
                        Stream.ofNullable(rows.graph().route(root, path)).map(root::then));
    }

    private List<String> conditions() {
        TreeSet<String> conditions = new TreeSet<>();
        for (RowSource.Match match : rows.matches()) {
            List<String> sides = Stream.of(match.left(), match.right())
                    .map(side -> text(fromRoot(side)))
                    .distinct()
                    .sorted()
                    .toList();
            if (sides.size() > 1) {
                conditions.add(String.join(" = ", sides));
            }
        }
        rows.filters().forEach(filter -> conditions.add(text(shortest(filter.path())) + " " + test(filter)));
        return List.copyOf(conditions);
    }

    /** The path as written, unless it starts at a type that was left out of the roots. */
    private MemberPath fromRoot(MemberPath path) {
        MemberPath start = MemberPath.of(path.root());
        return roots.contains(start) ? path : shortest(start).then(path.steps());
    }

    private MemberPath shortest(MemberPath path) {
        return spellings(path)
                .min(Comparator.<MemberPath>comparingInt(way -> way.steps().size())
                        .thenComparing(MemberPath::toString))
                .orElse(path);
    }

    private String source(ColumnValue value) {
        if (!(value instanceof ColumnValue.OfPath ofPath)) {
            return value instanceof ColumnValue.Count ? "count(*)" : ColumnValue.Constant.CQL;
        }
        String path = text(shortest(ofPath.path()));
        if (value instanceof ColumnValue.Shard shard) {
            return "hash(" + path + ", " + shard.count() + ")";
        } else if (value instanceof ColumnValue.TimeBucket bucket) {
            return bucket.period().word() + "(" + path + ")";
        } else if (value instanceof ColumnValue.Element element) {
            return (element.isMapKey() ? "key(" : "element(") + path + ")";
        }
        return value instanceof ColumnValue.Sum ? "sum(" + path + ")" : path;
    }

    private String text(MemberPath path) {
        boolean isRootImplied =
                roots.get(0).root().equals(path.root()) && !path.steps().isEmpty();
        return Stream.concat(
                        Stream.ofNullable(isRootImplied ? null : path.root()),
                        path.steps().stream().map(Member::name))
                .map(TableMeaning::spell)
                .collect(Collectors.joining("."));
    }

    private static String test(RowSource.Filter filter) {
        if (filter.operator() != Operator.IN || !(filter.value() instanceof Expr.TupleOf list)) {
            return filter.operator().cql() + " " + literal(filter.value());
        }
        List<String> values = list.elements().stream()
                .map(MeaningBuilder::literal)
                .distinct()
                .sorted()
                .toList();
        return values.size() == 1 ? "= " + values.get(0) : "IN (" + String.join(", ", values) + ")";
    }

    private static String literal(Expr value) {
        if (!(value instanceof Expr.Literal literal) || literal.kind() == Expr.Literal.Kind.STRING) {
            return new ExprPrinter("").print(value);
        }
        return DECIMAL.matcher(literal.text()).matches()
                ? new BigDecimal(literal.text()).stripTrailingZeros().toPlainString()
                : literal.text().toLowerCase(Locale.ROOT);
    }
}
