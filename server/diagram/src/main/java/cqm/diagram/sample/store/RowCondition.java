package cqm.diagram.sample.store;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.token.Partitioner;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One condition of a {@code WHERE} or {@code IF} clause, ready to be tried on rows.
 *
 * @param columns the one column that it tests, or those of a tuple or of {@code token(...)}
 * @param mapKey the key in {@code map[key] = value}; null for any other condition
 * @param operands what the columns are compared with: one operand, or one for each value after {@code IN}. An operand
 *     has a value for each column. The values of bind markers are missing until {@link #with} adds them.
 * @param markers how many operands are bind markers, or other terms whose value is not known
 */
public record RowCondition(
        Relation relation, List<Column> columns, @Nullable Datum mapKey, List<List<Datum>> operands, int markers) {
    /** A marker for a whole list after {@code IN} stands for this many values. */
    private static final int VALUES_OF_A_LIST = 2;

    /** Leaves out the relations that name no column of the table, such as the search of a custom index. */
    public static List<RowCondition> of(List<Relation> relations, Table table, TermEvaluator terms) {
        List<RowCondition> conditions = new ArrayList<>();
        for (Relation relation : relations) {
            List<Name> names = relation.subject().columns();
            List<Column> columns = names.stream()
                    .map(name -> table.column(name.value()))
                    .filter(Objects::nonNull)
                    .toList();
            if (!columns.isEmpty() && columns.size() == names.size()) {
                conditions.add(of(relation, columns, table, terms));
            }
        }
        return conditions;
    }

    private static RowCondition of(Relation relation, List<Column> columns, Table table, TermEvaluator terms) {
        boolean isIn = relation.operator() == Operator.IN;
        List<Expr> written =
                isIn && relation.value() instanceof Expr.TupleOf list ? list.elements() : List.of(relation.value());
        List<List<Datum>> operands = new ArrayList<>();
        for (Expr term : written) {
            List<Datum> operand = operand(term, relation, columns, table, terms);
            if (!operand.isEmpty()
                    && operand.stream()
                            .allMatch(value -> value.bytes() != null || SyntheticLiterals.isNull(value.expr()))) {
                operands.add(operand);
            }
        }
        Datum mapKey = relation.subject() instanceof ColumnReference.Element element
                        && columns.get(0).type() instanceof CqlType.MapOf map
                ? terms.of(element.key(), map.key())
                : null;
        int markers = isIn && !(relation.value() instanceof Expr.TupleOf)
                ? VALUES_OF_A_LIST
                : written.size() - operands.size();
        return new RowCondition(relation, columns, mapKey, List.copyOf(operands), markers);
    }

    private static List<Datum> operand(
            Expr term, Relation relation, List<Column> columns, Table table, TermEvaluator terms) {
        if (relation.subject() instanceof ColumnReference.Token) {
            Long token = term instanceof Expr.Call call
                            && TermEvaluator.functionOf(call).equals("token")
                    ? Partitioner.of(table, call.arguments(), terms.catalog())
                    : null;
            return List.of(terms.of(token == null ? term : SyntheticLiterals.whole(token), NativeType.BIGINT));
        } else if (relation.subject() instanceof ColumnReference.Tuple) {
            List<Expr> parts = term instanceof Expr.TupleOf tuple ? tuple.elements() : List.of();
            return IntStream.range(0, parts.size() == columns.size() ? parts.size() : 0)
                    .mapToObj(i -> terms.of(parts.get(i), columns.get(i).type()))
                    .toList();
        }
        CqlType type = columns.get(0).type();
        boolean isPart = type.isCollection()
                && (relation.subject() instanceof ColumnReference.Element
                        || relation.operator() == Operator.CONTAINS
                        || relation.operator() == Operator.CONTAINS_KEY);
        int part =
                relation.operator() == Operator.CONTAINS_KEY ? 0 : type.parts().size() - 1;
        return List.of(terms.of(term, isPart ? type.parts().get(part) : type));
    }

    /** Tries {@code value operator term} on a value that is in no table. A term that is not known is taken to hold. */
    public static boolean holdsFor(Datum value, Operator operator, Expr term, TermEvaluator terms) {
        Column column = Column.of("value", value.type(), Column.Role.REGULAR);
        Table table = Table.of(new ObjectName("", ""), List.of(column), Map.of(), Annotations.NONE, null);
        ColumnReference subject = new ColumnReference.Whole(Name.of(column.name(), SyntheticLiterals.NOWHERE));
        RowCondition condition =
                of(new Relation(subject, operator, term, SyntheticLiterals.NOWHERE), List.of(column), table, terms);
        Partition only = new Partition(0, 0, Map.of(column.name(), value), terms::compare);
        return condition.markers > 0 || condition.holds(only, only.head(), terms);
    }

    public Operator operator() {
        return relation.operator();
    }

    /** True for {@code column = value} and {@code column IN (...)}. */
    public boolean namesValues() {
        return relation.subject() instanceof ColumnReference.Whole
                && (operator() == Operator.EQUAL || operator() == Operator.IN);
    }

    public boolean isOn(Column.Role role) {
        return columns.get(0).role() == role;
    }

    /** This condition with values for its markers. */
    public RowCondition with(List<List<Datum>> values) {
        return new RowCondition(
                relation,
                columns,
                mapKey,
                Stream.concat(operands.stream(), values.stream()).toList(),
                0);
    }

    /** What the condition looks at in a row: one operand, one for each element of a collection, or none for a null. */
    public List<List<Datum>> tested(Partition partition, Row row, TermEvaluator terms) {
        if (relation.subject() instanceof ColumnReference.Token) {
            return List.of(List.of(terms.of(SyntheticLiterals.whole(partition.token()), NativeType.BIGINT)));
        }
        List<Datum> values = columns.stream()
                .map(column -> partition.get(row, column.name()))
                .filter(Objects::nonNull)
                .toList();
        if (values.size() < columns.size()) {
            return List.of();
        }
        Datum first = values.get(0);
        Stream<Datum> parts;
        if (operator() == Operator.CONTAINS_KEY) {
            parts = terms.keys(first).stream();
        } else if (mapKey != null && mapKey.bytes() != null) {
            parts = Stream.ofNullable(terms.sorted(first).get(mapKey));
        } else if (mapKey != null || operator() == Operator.CONTAINS) {
            parts = terms.elements(first).stream();
        } else {
            return List.of(values);
        }
        return parts.map(List::of).toList();
    }

    public boolean holds(Partition partition, Row row, TermEvaluator terms) {
        List<List<Datum>> tested = tested(partition, row, terms);
        return operands.stream().anyMatch(operand -> {
            boolean isNull = SyntheticLiterals.isNull(operand.get(0).expr());
            if (isNull || tested.isEmpty()) {
                boolean negates = operator() == Operator.NOT_EQUAL || operator() == Operator.IS_NOT;
                return isNull ? tested.isEmpty() != negates : operator() == Operator.NOT_EQUAL;
            }
            return tested.stream().anyMatch(value -> holds(value, operand, terms));
        });
    }

    private boolean holds(List<Datum> value, List<Datum> operand, TermEvaluator terms) {
        int order = terms.compare(value, operand);
        return switch (operator()) {
            case EQUAL, IN, CONTAINS, CONTAINS_KEY -> order == 0;
            case NOT_EQUAL, IS_NOT -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            case LIKE -> isLike(value.get(0).text(), operand.get(0).text());
        };
    }

    /** Cassandra knows {@code %} only at the ends of a pattern. */
    private static boolean isLike(String text, String pattern) {
        String core = pattern.replaceAll("^%|%$", "");
        if (pattern.startsWith("%")) {
            return pattern.endsWith("%") ? text.contains(core) : text.endsWith(core);
        }
        return pattern.endsWith("%") ? text.startsWith(core) : text.equals(core);
    }
}
