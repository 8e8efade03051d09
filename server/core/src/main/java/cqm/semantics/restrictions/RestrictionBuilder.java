package cqm.semantics.restrictions;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.expressions.ComparisonChecker;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns one condition into a restriction, checking that its column can be tested in that way and with that value. */
final class RestrictionBuilder {
    private final Table table;
    private final TermChecker values;

    RestrictionBuilder(Table table, TermChecker values) {
        this.table = table;
        this.values = values;
    }

    Restriction read(Relation relation) {
        List<Column> columns = new ArrayList<>(2);
        for (Name name : relation.subject().columns()) {
            columns.add(column(name));
        }
        if (relation.operator() == Operator.NOT_EQUAL) {
            throw new RefusedException(unsupported(relation, "`!=` cannot be used in WHERE.")
                    .withHelp("List the wanted values with IN, or filter the rows in the application."));
        }
        ColumnReference subject = relation.subject();
        List<KnownValue> given;
        if (subject instanceof ColumnReference.Token) {
            given = token(relation, columns);
        } else if (subject instanceof ColumnReference.Tuple) {
            given = tuple(relation, columns);
        } else if (subject instanceof ColumnReference.Element entry) {
            given = entry(relation, entry, columns.get(0));
        } else {
            given = whole(relation, columns.get(0));
        }
        Kind kind = kind(relation);
        Operator operator = kind == Kind.EQUAL ? Operator.EQUAL : relation.operator();
        return Restriction.of(
                kind,
                columns,
                table,
                new Restriction.Test(operator, subject instanceof ColumnReference.Tuple, given, relation.span()));
    }

    Column column(Name name) {
        Column column = table.column(name.value());
        if (column == null) {
            throw new RefusedException(UnknownNames.column(name, table));
        }
        return column;
    }

    private static Kind kind(Relation relation) {
        return switch (relation.operator()) {
            case EQUAL -> relation.subject() instanceof ColumnReference.Element ? Kind.CONTAINS : Kind.EQUAL;
            case IN -> ComparisonChecker.operands(relation).size() == 1 ? Kind.EQUAL : Kind.IN;
            case CONTAINS, CONTAINS_KEY -> Kind.CONTAINS;
            case LIKE -> Kind.LIKE;
            default -> Kind.RANGE;
        };
    }

    private List<KnownValue> whole(Relation relation, Column column) {
        CqlType type = column.type();
        if (relation.subject() instanceof ColumnReference.Field) {
            throw new RefusedException(unsupported(relation, "A field of a user type cannot be tested in WHERE.")
                    .withHelp("Store the field in a column of its own."));
        }
        boolean looksInside = relation.operator() == Operator.CONTAINS || relation.operator() == Operator.CONTAINS_KEY;
        if (type.isMultiCell() && !looksInside && !values.types().isOpen(type)) {
            throw new RefusedException(unsupported(
                            relation,
                            Identifiers.code(column.name()) + " is not frozen, so it cannot be compared as a whole.")
                    .withHelp(
                            type.isCollection()
                                    ? "Use CONTAINS, or make the column frozen."
                                    : "Make the column frozen."));
        }
        return ComparisonChecker.check(relation, Receiver.of(column), values);
    }

    private List<KnownValue> entry(Relation relation, ColumnReference.Element entry, Column column) {
        Receiver receiver = Receiver.of(column);
        if (values.types().isOpen(column.type())) {
            return List.of();
        }
        if (!(column.type() instanceof CqlType.MapOf map && map.isMultiCell())) {
            throw new RefusedException(unsupported(
                    relation,
                    "Only a map that is not frozen can be tested by entry, and " + receiver.describe() + " is `"
                            + column.type().cql() + "`."));
        }
        if (relation.operator() != Operator.EQUAL) {
            throw new RefusedException(unsupported(relation, "An entry of a map can only be tested with `=`."));
        }
        return List.of(
                values.check(entry.key(), receiver.part("a key", map.key())),
                values.check(relation.value(), receiver.part("a value", map.value())));
    }

    private List<KnownValue> token(Relation relation, List<Column> columns) {
        if (!columns.equals(table.partitionKey())) {
            String meant = "token" + KeyWording.tuple(table.partitionKey());
            throw new RefusedException(
                    unsupported(relation, "`token` takes the whole partition key, in order: `" + meant + "`.")
                            .withFix(Fix.unsafe(
                                    "Change to " + meant,
                                    SegmentEdit.of(relation.subject().span(), meant))));
        }
        requireOrdinary(relation, "A token", false);
        return List.of(values.check(relation.value(), Receiver.named("a token", NativeType.BIGINT)));
    }

    private List<KnownValue> tuple(Relation relation, List<Column> columns) {
        if (Collections.indexOfSubList(table.clustering(), columns) < 0) {
            throw new RefusedException(
                    unsupported(relation, "Only clustering columns that follow each other can be compared as a tuple.")
                            .withHelp(KeyWording.clusteredBy(table)));
        }
        requireOrdinary(relation, "A tuple of columns", true);
        List<Expr> operands = ComparisonChecker.operands(relation);
        if (operands.stream().anyMatch(Expr.Marker.class::isInstance)
                && operands.stream().anyMatch(Expr.TupleOf.class::isInstance)) {
            throw new RefusedException(
                    unsupported(relation, "In a list of tuples, either every tuple must be a bind marker, or none."));
        }
        List<KnownValue> given = new ArrayList<>();
        for (Expr operand : operands) {
            if (operand instanceof Expr.Marker || operand instanceof Expr.Hole) {
                columns.forEach(column -> given.add(values.check(operand, Receiver.of(column))));
            } else if (operand instanceof Expr.TupleOf tuple && tuple.elements().size() == columns.size()) {
                for (int i = 0; i < columns.size(); i++) {
                    given.add(values.check(tuple.elements().get(i), Receiver.of(columns.get(i))));
                }
            } else {
                throw new RefusedException(TypeRuleId.TYPE_MISMATCH.error(
                        operand.span(),
                        KeyWording.tuple(columns) + " must be compared with a tuple of "
                                + Prose.count(columns.size(), "value") + "."));
            }
        }
        return given;
    }

    private static void requireOrdinary(Relation relation, String subject, boolean takesIn) {
        Operator operator = relation.operator();
        if (operator != Operator.EQUAL && !operator.isRange() && !(takesIn && operator == Operator.IN)) {
            throw new RefusedException(
                    unsupported(relation, subject + " cannot be tested with " + operator.cql() + "."));
        }
    }

    static Finding unsupported(Relation relation, String message) {
        return RestrictionRuleId.RESTRICTION_UNSUPPORTED.error(relation.span(), message);
    }
}
