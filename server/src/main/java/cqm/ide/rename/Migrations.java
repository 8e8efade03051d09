package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.ide.symbol.Location;
import cqm.ide.symbol.Symbol;
import cqm.syntax.Identifiers;
import cqm.syntax.Origin;
import java.util.Objects;

/** Keeps a rename out of migrations: a cluster that has run one would no longer match its text. */
final class Migrations {
    private Migrations() {}

    static void requireNotCreatedByOne(Symbol symbol, String newName, Analysis analysis) {
        Origin origin = symbol.origin();
        if (origin != null && analysis.isMigration(origin.segment().file())) {
            throw new CannotRename(Identifiers.code(symbol.name()) + " was created by the migration "
                    + origin.segment().file().name() + ", which may have run already. " + instead(symbol, newName));
        }
    }

    static void requireOutside(Location edited, Analysis analysis) {
        if (analysis.isMigration(edited.file())) {
            throw new CannotRename(
                    "The name is used in a migration, which may have run already: " + edited.describe(analysis) + ".");
        }
    }

    private static String instead(Symbol symbol, String newName) {
        String old = Identifiers.quote(symbol.name());
        if (symbol instanceof Symbol.OfField of) {
            return "In a new migration, write `ALTER TYPE " + of.type().name().cql("") + " RENAME " + old + " TO "
                    + newName + ";`.";
        }
        if (symbol instanceof Symbol.OfColumn of) {
            String alter = "`ALTER TABLE "
                    + Objects.requireNonNullElse(of.table().base(), of.table().name())
                            .cql("");
            return of.column().isKey() && of.table().base() == null
                    ? "In a new migration, write " + alter + " RENAME " + old + " TO " + newName + ";`."
                    : "Cassandra renames only key columns. In a new migration, write " + alter + " ADD " + newName + " "
                            + of.column().type().cql() + (of.column().isStatic() ? " STATIC" : "")
                            + ";`, copy the values, then " + alter + " DROP " + old + ";`.";
        }
        String kind = symbol instanceof Symbol.OfTable ? "table" : "type";
        return "No ALTER renames a " + kind + ": create " + newName
                + " in a new migration, copy the data, then drop the old " + kind + ".";
    }
}
