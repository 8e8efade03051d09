package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.semantics.expressions.ComparisonChecker;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks a write's {@code IF} clause. */
final class IfClauseValidator {
    private final TermChecker values;
    private final List<Column> tested = new ArrayList<>(0);
    private final List<KnownValue> operands = new ArrayList<>(0);

    /** The errors that occur if Cassandra evaluates a condition, keyed by the condition's position. */
    private final Map<Integer, Finding> failures = new TreeMap<>();

    private boolean dependsOnRow;

    IfClauseValidator(Dml.Modification statement, Table table, TermChecker values) {
        this.values = values;
        Span span = statement.conditions().span();
        if (span == null) {
            return;
        }
        if (table.isCounter()) {
            throw new RefusedException(
                    StatementRuleId.COUNTER_MISUSE.error(span, "A write to a counter table cannot have a condition."));
        }
        if (WriteValidator.isVirtual(table)) {
            throw refuse(span, "A write to a virtual table cannot have a condition.");
        }
        for (Relation relation : statement.conditions().relations()) {
            Column column = Objects.requireNonNull(
                    table.column(relation.subject().columns().get(0).value()));
            if (column.isKey()) {
                throw new RefusedException(StatementRuleId.CONDITION_UNSUPPORTED
                        .error(
                                relation.span(),
                                Identifiers.code(column.name())
                                        + " is in the primary key, so it cannot be tested after IF.")
                        .withHelp("Put it in WHERE. To ask whether the row is there, use IF EXISTS."));
            }
            tested.add(column);
            check(relation, subject(relation.subject(), Receiver.of(column)));
        }
    }

    boolean touchesRows() {
        return tested.stream().anyMatch(column -> !column.isStatic());
    }

    boolean touchesStatics() {
        return tested.stream().anyMatch(Column::isStatic);
    }

    /**
     * Reports the conditions that fail when evaluated. Cassandra computes all the values, and then compares in its own
     * order until one condition is false. So a failure that it may never reach is only a warning.
     */
    void evaluate(boolean standsAlone, List<Finding> warnings) {
        operands.forEach(KnownValue::compute);
        if (!failures.isEmpty()) {
            RefusedException.orWarn(
                    failures.values().iterator().next(),
                    standsAlone && !dependsOnRow && failures.size() == tested.size(),
                    warnings);
        }
    }

    private Receiver subject(ColumnReference subject, Receiver whole) {
        CqlType type = whole.type();
        if (subject instanceof ColumnReference.Whole || values.types().isOpen(type)) {
            return whole;
        }
        if (subject instanceof ColumnReference.Element element
                && (type instanceof CqlType.ListOf || type instanceof CqlType.MapOf)) {
            KnownValue key = values.check(element.key(), ElementTypes.key(whole));
            operands.add(key);
            fail(ElementTypes.impossible(key, whole));
            // Cassandra indexes into a frozen list only if the row has one.
            dependsOnRow |= !type.isMultiCell() && !key.isNull() && failures.containsKey(tested.size());
            return ElementTypes.value(whole);
        }
        if (subject instanceof ColumnReference.Field field && type instanceof CqlType.User) {
            return values.types().field(whole, field.field());
        }
        throw refuse(
                subject.span(),
                whole.describeType() + ", which has no "
                        + (subject instanceof ColumnReference.Field ? "field" : "element") + " to test.");
    }

    private void check(Relation relation, Receiver subject) {
        List<KnownValue> given = ComparisonChecker.check(relation, subject, values);
        operands.addAll(given);
        Operator operator = relation.operator();
        if (relation.subject() instanceof ColumnReference.Field
                && (operator == Operator.CONTAINS || operator == Operator.CONTAINS_KEY)) {
            throw refuse(relation.span(), "A field cannot be tested with " + operator.cql() + ".");
        }
        if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL || operator == Operator.IN) {
            return;
        }
        KnownValue value = given.get(0);
        boolean wholeCollection =
                subject.type().isCollection() && subject.type().isMultiCell();
        // A collection that is not frozen and has no elements is stored as null.
        boolean absent = value.isNull() || (wholeCollection && value.hasNoElements() && operator.isRange());
        if (absent) {
            fail(TypeRuleId.NULL_NOT_ALLOWED.error(
                    value.span(),
                    "Only = and != can compare with " + (value.isNull() ? "null." : "an empty collection.")));
        }
    }

    private void fail(@Nullable Finding finding) {
        if (finding != null) {
            failures.putIfAbsent(tested.size(), finding);
        }
    }

    private static RefusedException refuse(Span span, String message) {
        return new RefusedException(StatementRuleId.CONDITION_UNSUPPORTED.error(span, message));
    }
}
