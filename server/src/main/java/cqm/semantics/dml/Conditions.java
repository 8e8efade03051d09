package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.semantics.types.Comparisons;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRule;
import cqm.semantics.types.Value;
import cqm.semantics.types.Values;
import cqm.syntax.Dml;
import cqm.syntax.Identifiers;
import cqm.syntax.Operator;
import cqm.syntax.Relation;
import cqm.syntax.Subject;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks a write's {@code IF} clause. */
final class Conditions {
    private final Values values;
    private final List<Column> tested = new ArrayList<>(0);
    private final List<Value> operands = new ArrayList<>(0);

    /** The errors that occur if Cassandra evaluates a condition, keyed by the condition's position. */
    private final Map<Integer, Finding> failures = new TreeMap<>();

    private boolean dependsOnRow;

    Conditions(Dml.Modification statement, Table table, Values values) {
        this.values = values;
        Span span = statement.conditions().span();
        if (span == null) {
            return;
        }
        if (table.isCounter()) {
            throw new Refused(
                    StatementRule.COUNTER_MISUSE.error(span, "A write to a counter table cannot have a condition."));
        }
        if (Write.isVirtual(table)) {
            throw refuse(span, "A write to a virtual table cannot have a condition.");
        }
        for (Relation relation : statement.conditions().relations()) {
            Column column = Objects.requireNonNull(
                    table.column(relation.subject().columns().get(0).value()));
            if (column.isKey()) {
                throw new Refused(StatementRule.CONDITION_UNSUPPORTED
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
        operands.forEach(Value::compute);
        if (!failures.isEmpty()) {
            Refused.orWarn(
                    failures.values().iterator().next(),
                    standsAlone && !dependsOnRow && failures.size() == tested.size(),
                    warnings);
        }
    }

    private Receiver subject(Subject subject, Receiver whole) {
        CqlType type = whole.type();
        if (subject instanceof Subject.Whole || values.types().isOpen(type)) {
            return whole;
        }
        if (subject instanceof Subject.Element element
                && (type instanceof CqlType.ListOf || type instanceof CqlType.MapOf)) {
            Value key = values.check(element.key(), Elements.key(whole));
            operands.add(key);
            fail(Elements.impossible(key, whole));
            // Cassandra indexes into a frozen list only if the row has one.
            dependsOnRow |= !type.isMultiCell() && !key.isNull() && failures.containsKey(tested.size());
            return Elements.value(whole);
        }
        if (subject instanceof Subject.Field field && type instanceof CqlType.User) {
            return values.types().field(whole, field.field());
        }
        throw refuse(
                subject.span(),
                whole.describeType() + ", which has no " + (subject instanceof Subject.Field ? "field" : "element")
                        + " to test.");
    }

    private void check(Relation relation, Receiver subject) {
        List<Value> given = Comparisons.check(relation, subject, values);
        operands.addAll(given);
        Operator operator = relation.operator();
        if (relation.subject() instanceof Subject.Field
                && (operator == Operator.CONTAINS || operator == Operator.CONTAINS_KEY)) {
            throw refuse(relation.span(), "A field cannot be tested with " + operator.cql() + ".");
        }
        if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL || operator == Operator.IN) {
            return;
        }
        Value value = given.get(0);
        boolean wholeCollection =
                subject.type().isCollection() && subject.type().isMultiCell();
        // A collection that is not frozen and has no elements is stored as null.
        boolean absent = value.isNull() || (wholeCollection && value.hasNoElements() && operator.isRange());
        if (absent) {
            fail(TypeRule.NULL_NOT_ALLOWED.error(
                    value.span(),
                    "Only = and != can compare with " + (value.isNull() ? "null." : "an empty collection.")));
        }
    }

    private void fail(@Nullable Finding finding) {
        if (finding != null) {
            failures.putIfAbsent(tested.size(), finding);
        }
    }

    private static Refused refuse(Span span, String message) {
        return new Refused(StatementRule.CONDITION_UNSUPPORTED.error(span, message));
    }
}
