package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reports a batch that loads many partitions of one table. A batch that keeps a few tables in step is fine. */
public final class BatchBulkLoad implements Rule {
    /** Above this Cassandra itself logs a warning for an unlogged batch. */
    private static final int MOST_PARTITIONS = 10;

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Dml.Batch batch)
                || batch.statements().size() < 2) {
            return;
        }
        Map<ObjectName, Set<List<String>>> partitions = new LinkedHashMap<>();
        for (Dml.Modification write : batch.statements()) {
            Table table = context.catalog().table(write.table());
            if (table != null) {
                partitions
                        .computeIfAbsent(table.name(), name -> new HashSet<>())
                        .add(key(write, table, context.segment().text()));
            }
        }
        partitions.entrySet().stream()
                .filter(entry -> entry.getValue().size() > MOST_PARTITIONS
                        || (entry.getValue().size() > 2 && batch.kind() == Dml.Batch.Kind.UNLOGGED))
                .max(Comparator.comparingInt(entry -> entry.getValue().size()))
                .ifPresent(entry -> report.accept(
                        finding(batch, entry.getKey(), entry.getValue().size())));
    }

    private static Finding finding(Dml.Batch batch, ObjectName table, int partitions) {
        Span begin = new Span(batch.span().start(), batch.span().start() + "BEGIN".length());
        return AdviceRuleId.BATCH_BULK_LOAD
                .at(
                        partitions > MOST_PARTITIONS ? Severity.WARNING : Severity.INFO,
                        begin,
                        "This batch writes " + partitions + " partitions of " + Identifiers.code(table.name())
                                + " through one coordinator, which is slower than separate writes.")
                .withHelp("Send the writes separately, several at a time, or make one batch for each partition.");
    }

    /**
     * Returns the partition key's values as written. Every {@code ?} counts as the same value, and every call of
     * {@code uuid()} or {@code now()} as a different one.
     */
    private static List<String> key(Dml.Modification write, Table table, String text) {
        List<String> key = new ArrayList<>();
        for (Column column : table.partitionKey()) {
            Expr value = StatementTables.valueOf(column.name(), write);
            boolean fresh = value instanceof Expr.Call call
                    && Set.of("uuid", "now").contains(call.function().name().value());
            key.add(
                    value == null
                            ? ""
                            : fresh ? value.span().toString() : value.span().in(text));
        }
        return key;
    }
}
