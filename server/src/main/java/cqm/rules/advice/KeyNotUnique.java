package cqm.rules.advice;

import cqm.finding.CommonRule;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.sizing.Clock;
import cqm.model.sizing.Sense;
import cqm.model.sizing.Width;
import cqm.model.sizing.Words;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.syntax.Ddl;
import cqm.syntax.Identifiers;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports a primary key that ends in a time while the row's own id is a regular column, so that two rows with the same
 * time overwrite each other. A model's tables are skipped, since they are checked against the model's keys.
 */
final class KeyNotUnique implements Rule {

    @Override
    public void check(Context context, Consumer<Finding> report) {
        Table table = Tables.created(context);
        Column id = table == null ? null : leftOut(table);
        if (table == null
                || id == null
                || Sizes.layout(table, context) != null
                || !(context.statement() instanceof Ddl.CreateTable create)) {
            return;
        }
        Finding finding = CommonRule.KEY_NOT_UNIQUE
                .warning(
                        create.keys().get(0).span(),
                        "Key not unique: two rows of " + Tables.name(table) + " with the same "
                                + Tables.names(table.primaryKey()) + " overwrite each other, because "
                                + Identifiers.code(id.name())
                                + " is not in the primary key.")
                .withHelp("Add " + Identifiers.code(id.name()) + " as the last clustering column.");
        report.accept(Tables.unlessReplaced(finding, table, context));
    }

    @Override
    public List<Fix> fixes(Finding finding, Context context) {
        Table table = finding.rule() == CommonRule.KEY_NOT_UNIQUE ? Tables.created(context) : null;
        Column id = table == null ? null : leftOut(table);
        if (table == null || id == null || Sizes.layout(table, context) != null) {
            return List.of();
        }
        return Rekeying.clustering(table, id, context).stream().toList();
    }

    private static @Nullable Column leftOut(Table table) {
        List<Column> key = table.clustering().isEmpty() ? table.partitionKey() : table.clustering();
        Column last = key.isEmpty() ? null : key.get(key.size() - 1);
        if (last == null || !(last.type() == NativeType.TIME || Clock.isTime(last))) {
            return null;
        }
        // A summary, or a table such as "the photo of the day", is meant to have one row for each period.
        boolean periodic = Clock.step(last) != null
                && (table.clustering().isEmpty()
                        || Words.subjectOf(table).any(Sense.SUMMARY)
                        || Clock.step(last) != Width.DAY
                        || Words.subjectOf(table).any(Sense.DAY));
        if (periodic || table.primaryKey().stream().anyMatch(column -> identifies(column, table))) {
            return null;
        }
        return table.columns().values().stream()
                .filter(column -> column.role() == Column.Role.REGULAR && column.type() instanceof NativeType)
                .filter(column -> OwnId.is(column, table))
                .findFirst()
                .orElse(null);
    }

    private static boolean identifies(Column key, Table table) {
        return (key.type() == NativeType.TIMEUUID && key.role() == Column.Role.CLUSTERING)
                || Clock.isSequence(key)
                || OwnId.is(key, table);
    }
}
