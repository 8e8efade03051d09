package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.VectorSearch;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks what a write does to each column. */
final class AssignmentValidator {
    private final Table table;
    private final TermChecker values;
    private final boolean readsFirst;
    private boolean rows;
    private boolean statics;

    /** The error of the first change that will fail when it is executed. {@link #compute} throws it. */
    private @Nullable Finding failure;

    /** {@code readsFirst} is true for a conditional write, which can add to numbers and text since it has read them. */
    AssignmentValidator(Table table, TermChecker values, boolean readsFirst) {
        this.table = table;
        this.values = values;
        this.readsFirst = readsFirst;
    }

    boolean touchesRows() {
        return rows;
    }

    boolean touchesStatics() {
        return statics;
    }

    void compute() {
        if (failure != null) {
            throw new RefusedException(failure);
        }
    }

    Column column(Name name) {
        return Objects.requireNonNull(table.column(name.value()), "names are resolved first");
    }

    KnownValue set(Column column, Expr value) {
        touch(column);
        if (column.type() == NativeType.COUNTER) {
            String name = Identifiers.quote(column.name());
            throw new RefusedException(StatementRuleId.COUNTER_MISUSE
                    .error(value.span(), "`" + name + "` is a counter, which cannot be set.")
                    .withHelp("Add to it or subtract from it: " + name + " = " + name + " + 1."));
        }
        KnownValue checked = check(value, Receiver.of(column));
        fail(VectorSearch.unindexable(checked, column, table));
        if (value instanceof Expr.TupleOf
                && column.type() instanceof CqlType.User
                && !values.types().isOpen(column.type())) {
            // The statement can be prepared, since a tuple is comparable with a user type, but storing the value fails.
            fail(TypeRuleId.TYPE_MISMATCH
                    .error(value.span(), Receiver.of(column).describeType() + ", but this is a tuple.")
                    .withHelp("Write it as {field: value}."));
        }
        return checked;
    }

    void assign(List<Dml.Assignment> assignments) {
        for (int i = 0; i < assignments.size(); i++) {
            Dml.Assignment assignment = assignments.get(i);
            ColumnReference.Single subject = assignment.subject();
            Column column = outsideKey(subject, "Insert the row under its new key and delete the old one.");
            for (Dml.Assignment earlier : assignments.subList(0, i)) {
                if (clash(earlier, assignment)) {
                    throw refuse(
                            assignment.span(),
                            Identifiers.code(column.name()) + " is set and also changed in another way.");
                }
            }
            if (!(subject instanceof ColumnReference.Whole)) {
                Receiver part = part(subject, column, false);
                check(assignment.value(), part);
            } else if (assignment.kind() == Dml.Assignment.Kind.SET) {
                set(column, assignment.value());
            } else {
                KnownValue amount = check(assignment.value(), operand(assignment, Receiver.of(column)));
                if (column.type() == NativeType.COUNTER) {
                    checkAmount(assignment, amount);
                }
            }
        }
    }

    void delete(List<ColumnReference.Single> subjects) {
        rows |= subjects.isEmpty();
        for (ColumnReference.Single subject : subjects) {
            Column column = outsideKey(subject, "To delete the row, name no columns.");
            if (!(subject instanceof ColumnReference.Whole)) {
                part(subject, column, true);
            }
        }
    }

    private static boolean clash(Dml.Assignment a, Dml.Assignment b) {
        if (!a.subject().column().value().equals(b.subject().column().value())) {
            return false;
        }
        return replaces(a)
                || replaces(b)
                || (a.subject() instanceof ColumnReference.Field x
                        && b.subject() instanceof ColumnReference.Field y
                        && x.field().value().equals(y.field().value()));
    }

    private static boolean replaces(Dml.Assignment assignment) {
        return assignment.kind() == Dml.Assignment.Kind.SET && assignment.subject() instanceof ColumnReference.Whole;
    }

    private Column outsideKey(ColumnReference.Single subject, String help) {
        Column column = column(subject.column());
        if (column.isKey()) {
            throw new RefusedException(StatementRuleId.INVALID_ASSIGNMENT
                    .error(
                            subject.span(),
                            Identifiers.code(column.name()) + " is in the primary key, which cannot change.")
                    .withHelp(help));
        }
        touch(column);
        return column;
    }

    private void touch(Column column) {
        statics |= column.isStatic();
        rows |= !column.isStatic();
    }

    /** Checks access to a collection's element or a user type's field, and returns the receiver for its value. */
    private Receiver part(ColumnReference.Single subject, Column column, boolean deletes) {
        Receiver whole = Receiver.of(column);
        CqlType type = column.type();
        if (values.types().isOpen(type)) {
            return whole.as(CqlType.UNKNOWN);
        }
        if (subject instanceof ColumnReference.Element element) {
            if (!type.isCollection() || (type instanceof CqlType.SetOf && !deletes)) {
                throw refuse(
                        subject.span(),
                        whole.describeType() + ", which has no element to " + (deletes ? "delete." : "set."));
            }
            requireThawed(subject, whole);
            KnownValue key = check(element.key(), ElementTypes.key(whole));
            fail(ElementTypes.impossible(key, whole));
            return ElementTypes.value(whole);
        }
        if (!(type instanceof CqlType.User)) {
            throw refuse(subject.span(), whole.describeType() + ", and only a user type has fields.");
        }
        requireThawed(subject, whole);
        return values.types().field(whole, ((ColumnReference.Field) subject).field());
    }

    /** Returns the receiver for the value that is added to the column or subtracted from it. */
    private Receiver operand(Dml.Assignment assignment, Receiver whole) {
        CqlType type = whole.type();
        Dml.Assignment.Kind kind = assignment.kind();
        if (values.types().isOpen(type)) {
            return whole;
        }
        if (kind == Dml.Assignment.Kind.PREPEND && !(type instanceof CqlType.ListOf)) {
            String name = assignment.subject().column().written();
            throw new RefusedException(StatementRuleId.INVALID_ASSIGNMENT
                    .error(
                            assignment.span(),
                            whole.describeType() + ", and only a list can have values added at the front.")
                    .withHelp("Name the column first: " + name + " = " + name + " + value."));
        }
        if (type.isCollection()) {
            requireThawed(assignment.subject(), whole);
            return kind == Dml.Assignment.Kind.SUBTRACT && type instanceof CqlType.MapOf map
                    ? whole.part("the keys to take out", new CqlType.SetOf(map.key(), false))
                    : whole;
        }
        boolean addsToWhatWasRead = readsFirst
                && kind == Dml.Assignment.Kind.ADD
                && (TypeRelations.isNumber(type) || TypeRelations.isText(type));
        if (type != NativeType.COUNTER && !addsToWhatWasRead) {
            throw new RefusedException(
                    StatementRuleId.INVALID_ASSIGNMENT
                            .error(
                                    assignment.span(),
                                    whole.describeType()
                                            + ", and only counters and collections can be changed without reading them.")
                            .withHelp(
                                    "Read the value and set the new one, with IF to guard against other writers; or use a counter table."));
        }
        return whole;
    }

    private void checkAmount(Dml.Assignment assignment, KnownValue amount) {
        if (amount.isNull()) {
            fail(TypeRuleId.NULL_NOT_ALLOWED.error(
                    amount.span(), "A counter cannot be increased or decreased by null."));
        } else if (assignment.kind() == Dml.Assignment.Kind.SUBTRACT
                && amount.constant() instanceof Long number
                && number == Long.MIN_VALUE) {
            fail(TypeRuleId.INVALID_VALUE.error(amount.span(), "Subtracting this number overflows the counter."));
        }
    }

    private static void requireThawed(ColumnReference subject, Receiver whole) {
        if (!whole.type().isMultiCell()) {
            throw new RefusedException(StatementRuleId.INVALID_ASSIGNMENT
                    .error(subject.span(), whole.describe() + " is frozen, so its parts cannot be changed one by one.")
                    .withHelp("Write the whole value."));
        }
    }

    private KnownValue check(Expr expr, Receiver receiver) {
        KnownValue value = values.check(expr, receiver);
        fail(value.failure());
        return value;
    }

    private void fail(@Nullable Finding finding) {
        failure = failure == null ? finding : failure;
    }

    private static RefusedException refuse(Span span, String message) {
        return new RefusedException(StatementRuleId.INVALID_ASSIGNMENT.error(span, message));
    }
}
