package cqm.diff;

import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.Harm;
import cqm.diff.steps.MigrationStep;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import cqm.text.Prose;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the masks of columns, and judges whether a change lets readers see more than before. */
final class MaskChanges {
    /** The built-in masks whose result does not depend on the value. */
    private static final Set<String> HIDING_ALL = Set.of("mask_default", "mask_null", "mask_replace");

    private MaskChanges() {}

    /** The step for a column that both versions of the table have; null if its mask stays. */
    static @Nullable MigrationStep step(String alterTable, Table table, Column old, Column now) {
        String was = spelling(old, table);
        if (was.equals(spelling(now, table))) {
            return null;
        }
        Ddl.Mask mask = now.mask();
        String cql = alterTable + " ALTER " + Identifiers.quote(now.name()) + " "
                + (mask == null ? "DROP MASKED" : TablePrinter.mask(now));
        String column = Identifiers.code(now.name());
        if (mask == null) {
            return MigrationStep.of(
                    cql, Harm.exposing("Everyone who may read the table sees the real values of " + column + "."));
        }
        return was.isEmpty() || hidesAll(mask)
                ? MigrationStep.of(cql)
                : MigrationStep.of(
                        cql, Harm.exposing("The new mask may show parts of " + column + " that the old one hid."));
    }

    /** The risk of replacing the function's body; null if no column is masked with the function. */
    static @Nullable Harm ofReplacing(ObjectName function, WholeSchema schema) {
        List<String> masked = schema.all(Table.class).stream()
                .filter(table -> table.name().keyspace().equals(function.keyspace()))
                .flatMap(table -> table.columns().values().stream()
                        .filter(column -> column.isMaskedWith(function))
                        .map(column -> table.name().cql("") + "." + Identifiers.quote(column.name())))
                .toList();
        return masked.isEmpty()
                ? null
                : Harm.exposing("This function masks " + Prose.and(masked) + ", and its new body may hide less.");
    }

    private static boolean hidesAll(Ddl.Mask mask) {
        return mask.function() == null
                || HIDING_ALL.contains(ObjectName.of(mask.function(), "").cql("system"));
    }

    /**
     * The mask in a comparable form. A cluster names a user's function with its keyspace, which a script may leave out.
     */
    private static String spelling(Column column, Table table) {
        return TablePrinter.mask(column, table.name().keyspace());
    }
}
