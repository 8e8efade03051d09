package cqm.rules.framework;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.schema.Table;
import cqm.sizing.OptionValues;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table option, such as {@code gc_grace_seconds}, that the statement being checked sets and that no later statement
 * changes.
 */
public record TableOptionUse(Ddl.Option option, Table table) {

    public static @Nullable TableOptionUse of(String name, RuleContext context) {
        QualifiedName written;
        List<Ddl.Option> options;
        if (context.statement() instanceof Ddl.CreateTable create) {
            written = create.name();
            options = create.properties().options();
        } else if (context.statement() instanceof Ddl.AlterTable alter
                && alter.alteration() instanceof Alteration.SetOptions set) {
            written = alter.name();
            options = set.options();
        } else {
            return null;
        }
        for (Ddl.Option option : options) {
            if (option.name().value().equals(name)) {
                Table table = context.finalCatalog()
                        .find(Table.class, context.catalog().resolve(written));
                return table != null
                                && !table.isPartial()
                                && option.value().equals(table.options().get(name))
                        ? new TableOptionUse(option, table)
                        : null;
            }
        }
        return null;
    }

    /** True if the table's rows expire, because the table has a default TTL or every write in view sets a TTL. */
    public boolean rowsExpire(RuleContext context) {
        return OptionValues.timeToLive(table) != 0 || StatementTables.writtenTimeToLive(table, context) != 0;
    }
}
