package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks which writes may share a batch. */
final class BatchValidator {
    private final Dml.Batch batch;
    private final List<WriteValidator> writes;
    private final boolean conditional;

    /** {@code writes} leaves out the statements whose tables are unknown. */
    BatchValidator(Dml.Batch batch, List<WriteValidator> writes) {
        this.batch = batch;
        this.writes = writes;
        this.conditional = batch.statements().stream()
                .anyMatch(statement -> statement.conditions().isPresent());
    }

    void check(TermChecker values, List<Finding> warnings) {
        checkUsing(values);
        writes.forEach(this::checkKind);
        long conditions = batch.statements().stream()
                .filter(each -> each.conditions().isPresent())
                .count();
        writes.forEach(write -> write.execute(conditions, warnings));
        if (conditional) {
            for (int i = 0; i < writes.size(); i++) {
                checkCondition(writes.get(i), writes.subList(0, i));
            }
        }
    }

    private void checkUsing(TermChecker values) {
        Expr ttl = batch.using().ttl();
        if (ttl != null) {
            throw UsingClauseValidator.refuse(
                    ttl.span(), "A batch cannot have a TTL: give one to each of its statements.");
        }
        Expr timestamp = batch.using().timestamp();
        if (timestamp == null) {
            return;
        }
        UsingClauseValidator.checkTimestamp(timestamp, conditional, values);
        if (batch.kind() == Dml.Batch.Kind.COUNTER || writes.stream().anyMatch(write -> write.table.isCounter())) {
            throw new RefusedException(
                    StatementRuleId.COUNTER_MISUSE.error(timestamp.span(), "A batch of counters takes no timestamp."));
        }
        for (Dml.Modification statement : batch.statements()) {
            Expr own = statement.using().timestamp();
            if (own != null) {
                throw UsingClauseValidator.refuse(
                        own.span(), "The batch has a timestamp, so its statements cannot have their own.");
            }
        }
    }

    private void checkKind(WriteValidator write) {
        Table first = writes.get(0).table;
        boolean counts = write.table.isCounter();
        if (counts ? batch.kind() == Dml.Batch.Kind.LOGGED : batch.kind() == Dml.Batch.Kind.COUNTER) {
            throw refuse(
                    write,
                    counts
                            ? "holds counters, which cannot be in a logged batch: a replay would count twice"
                            : "has no counters, so it cannot be in a counter batch",
                    "Put counters in a BEGIN COUNTER BATCH of their own.");
        }
        if (counts != first.isCounter()) {
            throw refuse(
                    write,
                    "cannot share this batch: counters and other writes do not mix",
                    "Put counters in a BEGIN COUNTER BATCH of their own.");
        }
        boolean virtual = WriteValidator.isVirtual(write.table);
        if (virtual != WriteValidator.isVirtual(first) || (virtual && batch.kind() == Dml.Batch.Kind.LOGGED)) {
            throw refuse(
                    write,
                    "cannot be in this batch: virtual tables can be batched only with each other, in an unlogged batch",
                    "Send the statement alone.");
        }
        if (conditional && !write.table.name().mayBe(first.name())) {
            throw refuse(
                    write,
                    "is a second table, and a batch with a condition must write to only one partition",
                    "Send the conditional write first, and the rest if it is applied.");
        }
    }

    private void checkCondition(WriteValidator write, List<WriteValidator> earlier) {

        for (WriteValidator other : earlier) {
            Integer order = KnownValue.compare(write.plan.partitionValues(), other.plan.partitionValues());
            if (order != null && order != 0) {
                throw refuse(
                        write,
                        "is written in a second partition, and a batch with a condition must write to only one",
                        "Send one batch for each partition.");
            }
            String kind = kindOfCondition(write);
            String otherKind = kindOfCondition(other);
            if (kind != null && otherKind != null && !kind.equals(otherKind) && testSameRow(write, other)) {
                throw refuse(
                        write,
                        "has a row that is tested with both " + otherKind + " and " + kind,
                        "Keep one kind of condition for each row.");
            }
        }
    }

    private static @Nullable String kindOfCondition(WriteValidator write) {
        Dml.Conditions conditions = write.statement.conditions();
        if (!conditions.isPresent()) {
            return null;
        }
        return !conditions.relations().isEmpty()
                ? "conditions on columns"
                : write.statement instanceof Dml.Insert ? "IF NOT EXISTS" : "IF EXISTS";
    }

    private static boolean testSameRow(WriteValidator a, WriteValidator b) {
        return a.testedRows().stream()
                .anyMatch(row -> b.testedRows().stream()
                        .anyMatch(other ->
                                row.size() == other.size() && Objects.equals(KnownValue.compare(row, other), 0)));
    }

    private static RefusedException refuse(WriteValidator write, String cause, String help) {
        return new RefusedException(StatementRuleId.INVALID_BATCH
                .error(
                        write.statement.table().span(),
                        Identifiers.code(write.table.name().name()) + " " + cause + ".")
                .withHelp(help));
    }
}
