package cqm.rules.partitions;

import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.context.StatementTables;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.query.TimePeriod;
import cqm.refactoring.keys.ChangePrimaryKey;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.TimeColumns;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.OwnIdGuesser;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports a primary key that ends in a time while the row's own id is a regular column, so that two rows with the same
 * time overwrite each other. A model's tables are skipped, since they are checked against the model's keys.
 */
public final class KeyNotUnique implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        Table table = StatementTables.created(context);
        Column id = table == null ? null : leftOut(table);
        if (table == null
                || id == null
                || SizeLookup.belongsToModel(table, context)
                || !(context.statement() instanceof Ddl.CreateTable create)) {
            return;
        }
        Finding finding = CommonRuleId.KEY_NOT_UNIQUE
                .warning(
                        create.keys().get(0).span(),
                        "Key not unique: two rows of " + StatementTables.name(table) + " with the same "
                                + StatementTables.names(table.primaryKey()) + " overwrite each other, because "
                                + Identifiers.code(id.name())
                                + " is not in the primary key.")
                .withHelp("Add " + Identifiers.code(id.name()) + " as the last clustering column.");
        report.accept(StatementTables.unlessReplaced(finding, table, context));
    }

    @Override
    public List<Fix> fixes(Finding finding, RuleContext context) {
        Table table = finding.rule() == CommonRuleId.KEY_NOT_UNIQUE ? StatementTables.created(context) : null;
        Column id = table == null ? null : leftOut(table);
        if (table == null || id == null || SizeLookup.layout(table, context) != null) {
            return List.of();
        }
        return ChangePrimaryKey.clustering(table, id, context).stream().toList();
    }

    private static @Nullable Column leftOut(Table table) {
        List<Column> key = table.clustering().isEmpty() ? table.partitionKey() : table.clustering();
        Column last = key.isEmpty() ? null : key.get(key.size() - 1);
        if (last == null || !(last.type() == NativeType.TIME || TimeColumns.isTime(last))) {
            return null;
        }
        // A summary, or a table such as "the photo of the day", is meant to have one row for each period.
        boolean periodic = TimeColumns.step(last) != null
                && (table.clustering().isEmpty()
                        || NameWords.subjectOf(table).any(WordCategory.SUMMARY)
                        || TimeColumns.step(last) != TimePeriod.DAY
                        || NameWords.subjectOf(table).any(WordCategory.DAY));
        if (periodic || table.primaryKey().stream().anyMatch(column -> identifies(column, table))) {
            return null;
        }
        return table.columns().values().stream()
                .filter(column -> column.role() == Column.Role.REGULAR && column.type() instanceof NativeType)
                .filter(column -> OwnIdGuesser.is(column, table))
                .findFirst()
                .orElse(null);
    }

    private static boolean identifies(Column key, Table table) {
        return (key.type() == NativeType.TIMEUUID && key.role() == Column.Role.CLUSTERING)
                || TimeColumns.isSequence(key)
                || OwnIdGuesser.is(key, table);
    }
}
