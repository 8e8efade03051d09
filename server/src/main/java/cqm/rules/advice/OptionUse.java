package cqm.rules.advice;

import cqm.model.sizing.OptionValues;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.syntax.Alteration;
import cqm.syntax.Ddl;
import cqm.syntax.QualifiedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An option that this statement sets on a table, and that no later statement changes. */
record OptionUse(Ddl.Option option, Table table) {

    static @Nullable OptionUse of(String name, Context context) {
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
                        ? new OptionUse(option, table)
                        : null;
            }
        }
        return null;
    }

    /** True if the table's rows expire, because the table has a default TTL or every write in view sets a TTL. */
    boolean rowsExpire(Context context) {
        return OptionValues.timeToLive(table) != 0 || Tables.writtenTimeToLive(table, context) != 0;
    }
}
