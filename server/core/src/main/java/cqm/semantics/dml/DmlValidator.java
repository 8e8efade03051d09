package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.expressions.TermChecker;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Dml;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks the statements that read or write rows. */
public final class DmlValidator {
    private DmlValidator() {}

    /** Returns a finding for every unknown name, or else the first reason why Cassandra would refuse the statement. */
    public static List<Finding> check(Dml statement, Catalog catalog, Settings settings) {
        return check(statement, catalog::table, catalog, settings.target());
    }

    /** Returns true if Cassandra would run the query on this table, ignoring the table name in the query. */
    public static boolean accepts(Dml.Select select, Table table, Catalog catalog, Target target) {
        return check(select, named -> table, catalog, target).stream().noneMatch(Finding::isError);
    }

    private static List<Finding> check(
            Dml statement, Function<QualifiedName, @Nullable Table> tableNamed, Catalog catalog, Target target) {
        List<Finding> findings = new ArrayList<>(0);
        List<? extends Dml.OnTable> parts = statement.parts();
        List<@Nullable Table> tables = new ArrayList<>(parts.size());
        for (Dml.OnTable part : parts) {
            Table table = tableNamed.apply(part.table());
            if (table == null) {
                findings.add(UnknownNames.table(part.table(), catalog));
            }
            boolean known = table != null
                    && !table.isPartial()
                    && new NameLookup(table, catalog, target, findings).resolve(part);
            tables.add(known ? table : null);
        }
        if (findings.isEmpty() || findings.stream().noneMatch(Finding::isError)) {
            try {
                judge(statement, tables, catalog, target, findings);
            } catch (RefusedException refused) {
                findings.add(refused.finding());
            }
        }
        return findings;
    }

    /**
     * Checks a statement whose names are resolved. An entry of {@code tables} is null if its statement names anything
     * unknown.
     */
    private static void judge(
            Dml statement, List<@Nullable Table> tables, Catalog catalog, Target target, List<Finding> warnings) {
        if (statement instanceof Dml.Batch batch) {
            List<WriteValidator> writes = new ArrayList<>();
            for (int i = 0; i < tables.size(); i++) {
                Table table = tables.get(i);
                if (table != null) {
                    writes.add(new WriteValidator(batch.statements().get(i), table, catalog, target));
                }
            }
            new BatchValidator(batch, writes).check(new TermChecker(catalog, null), warnings);
            return;
        }
        Table table = tables.get(0);
        if (table == null) {
            return;
        }
        if (statement instanceof Dml.Select select) {
            new SelectValidator(select, table, catalog).check(target, warnings);
        } else if (statement instanceof Dml.Modification modification) {
            new WriteValidator(modification, table, catalog, target)
                    .execute(modification.conditions().isPresent() ? 1 : 0, warnings);
        } else {
            WriteValidator.requireWritable((Dml.OnTable) statement, table);
        }
    }
}
