package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.analysis.SchemaAdditions;
import cqm.finding.SegmentEdit;
import cqm.ide.symbol.FileSpan;
import cqm.ide.symbol.Symbol;
import cqm.migration.AlterStatements;
import cqm.migration.ReplacementTable;
import cqm.parse.SourceFile;
import cqm.print.LineComments;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.workspace.scripts.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Renames something that a migration created, by writing a new migration. Cassandra can rename a key column and a
 * type's field. For any other column, or a table, a new one is created, and the user must copy the data into it.
 */
final class MigrationRename {
    private final Analysis analysis;
    private final RenameEdits.Client client;
    private final List<SegmentEdit> additions = new ArrayList<>();
    private final List<String> cautions = new ArrayList<>();

    MigrationRename(Analysis analysis, RenameEdits.Client client) {
        this.analysis = analysis;
        this.client = client;
    }

    static boolean holds(@Nullable Origin place, Analysis analysis) {
        return place != null && analysis.scriptOf(place.segment().file()).isMigration();
    }

    /** True if the place is in the newest migration, which may not have run yet. */
    static boolean isInNewest(Origin place, Analysis analysis) {
        Segment segment = place.segment();
        Script script = analysis.scriptOf(segment.file());
        return script.isMigration() && !script.hasSuccessor(segment, analysis.file(segment.file()));
    }

    /** The statements of the next migration. */
    List<SegmentEdit> additions() {
        return additions;
    }

    /** Returns a warning about the data that the user must copy, or null if there is none. */
    @Nullable
    String caution() {
        return cautions.isEmpty() ? null : String.join(" ", cautions);
    }

    /** Adds the statements that rename a symbol which a migration has created. */
    void rename(Symbol symbol, String name) {
        Origin origin = Objects.requireNonNull(symbol.origin());
        FileId home = origin.segment().file();
        if (origin.segment().isRollback() || !analysis.scriptOf(home).definesSchema()) {
            throw refusal(symbol, "That script does not run on a new cluster, so no later migration can build on it.");
        }
        if (symbol instanceof Symbol.OfField of) {
            add(
                    symbol,
                    name,
                    null,
                    keyspace -> List.of("ALTER TYPE " + of.type().name().cql(keyspace) + " RENAME "
                            + Identifiers.quote(of.name()) + " TO " + Identifiers.quote(name) + ";"));
        } else if (symbol instanceof Symbol.OfColumn of) {
            column(of, name);
        } else if (symbol instanceof Symbol.OfTable of && of.table().base() == null) {
            Table table = latest(of.table(), symbol);
            add(
                    symbol,
                    name,
                    "Cassandra cannot rename a table. The new migration creates " + Identifiers.code(name)
                            + ", which is empty until you copy the rows of " + Identifiers.code(of.name())
                            + " into it. Drop the old table in a later migration.",
                    keyspace -> ReplacementTable.create(table, name, keyspace));
        } else {
            String kind = symbol instanceof Symbol.OfTable ? "view" : "type";
            throw refusal(
                    symbol,
                    "Cassandra cannot rename a " + kind + ". Create " + Identifiers.code(name)
                            + " in a new migration, move its uses there, and then drop the old " + kind + ".");
        }
    }

    private void column(Symbol.OfColumn of, String name) {
        Table table = latest(of.table(), of);
        Column column = table.column(of.name());
        if (column == null) {
            throw refusal(of, "A later migration has dropped or renamed it.");
        }
        if (column.isKey()) {
            refuseIfIndexed(table, of, name);
            add(
                    of,
                    name,
                    null,
                    keyspace -> List.of(new AlterStatements(table.name(), keyspace).rename(of.name(), name)));
            return;
        }
        String caution = "Cassandra renames only key columns. The new migration adds " + Identifiers.code(name)
                + ", which is empty until you copy the values of " + Identifiers.code(of.name())
                + " into it. Drop the old column in a later migration.";
        add(of, name, caution, keyspace -> addCopyDrop(table, column, name, keyspace));
    }

    /** Queries fail while an index is being rebuilt, so the steps are left for the user to schedule. */
    private static void refuseIfIndexed(Table table, Symbol.OfColumn of, String name) {
        for (Index index : table.indexes()) {
            if (index.column().equals(of.name())) {
                throw refusal(
                        of,
                        "Cassandra cannot rename a column that has an index. In a new migration, drop the index "
                                + Identifiers.code(index.name()) + ", run `"
                                + new AlterStatements(table.name(), "").rename(of.name(), name)
                                + "`, and create the index again. Queries that need it fail until it is rebuilt.");
            }
        }
    }

    /**
     * Returns the statements that add the new column. The {@code DROP} of the old column is only in a comment, since
     * its values have to be copied first.
     */
    private static List<String> addCopyDrop(Table table, Column column, String name, String keyspace) {
        AlterStatements write = new AlterStatements(table.name(), keyspace);
        String drop = write.drop(column.name());
        String steps = "Cassandra renames only key columns, so this takes three steps.\n"
                + "1. This migration adds " + Identifiers.quote(name) + ".\n"
                + "2. Before the application reads it, copy the values of " + Identifiers.quote(column.name())
                + " into it.\n3. In a later migration, run: " + drop.substring(0, drop.length() - 1);
        List<String> statements = new ArrayList<>();
        statements.add(LineComments.block("", steps) + "\n"
                + write.add(column.renamed(name, Objects.requireNonNull(table.origin()))));
        for (Index index : table.indexes()) {
            if (index.column().equals(column.name())) {
                statements.add(write.create(ReplacementTable.copy(index, name)));
            }
        }
        return statements;
    }

    /** The table as all the migrations leave it; for a view, its base table. */
    private Table latest(Table table, Symbol symbol) {
        FileId home = Objects.requireNonNull(symbol.origin()).segment().file();
        Table latest = analysis.context(home, 0)
                .finalCatalog()
                .find(Table.class, Objects.requireNonNullElse(table.base(), table.name()));
        if (latest == null || latest.isPartial()) {
            throw refusal(symbol, "Its table has been dropped, or its definition has an error.");
        }
        return latest;
    }

    private void add(Symbol symbol, String name, @Nullable String caution, Function<String, List<String>> statements) {
        if (!client.createsFiles() || (caution != null && !client.asksToConfirm())) {
            throw refusal(
                    symbol, "In a new migration, write " + inline(statements.apply("")) + afterwards(symbol, caution));
        }
        additions.add(SchemaAdditions.to(
                Objects.requireNonNull(symbol.origin()).segment().file(),
                "rename_" + symbol.name() + "_to_" + name,
                keyspace -> String.join("\n\n", statements.apply(keyspace)),
                analysis));
        if (caution != null) {
            cautions.add(caution);
        }
    }

    /** The statements on one line, without their comments. */
    private static String inline(List<String> statements) {
        SourceFile file = SourceFile.parse(new FileId("steps", Language.CQL), String.join("\n", statements));
        return "`"
                + String.join(
                        " ",
                        file.segments().stream()
                                .map(segment -> segment.statement().span().in(segment.text()) + ";")
                                .map(text ->
                                        text.replaceAll("(?m)\\s+-- .*$", "").replaceAll("\\s*\\n\\s*", " "))
                                .toList())
                + "`";
    }

    private static String afterwards(Symbol symbol, @Nullable String caution) {
        if (caution == null) {
            return ".";
        }
        return symbol instanceof Symbol.OfColumn of
                ? ", since Cassandra renames only key columns. Copy the values, and then run `"
                        + new AlterStatements(
                                        Objects.requireNonNullElse(
                                                of.table().base(), of.table().name()),
                                        "")
                                .drop(of.name())
                        + "`."
                : ", since Cassandra cannot rename a table. Copy the rows, and then drop the old table.";
    }

    private static CannotRenameException refusal(Symbol symbol, String reason) {
        return new CannotRenameException(Identifiers.code(symbol.name()) + " was created by the migration "
                + Objects.requireNonNull(symbol.origin()).segment().file().name() + ", which may have run already. "
                + reason);
    }

    static CannotRenameException usedByOne(Origin use, Analysis analysis) {
        return new CannotRenameException("The name is used in a migration, which may have run already: "
                + FileSpan.of(use, analysis).describe(analysis) + ".");
    }
}
