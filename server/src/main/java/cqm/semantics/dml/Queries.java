package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.Unknowns;
import cqm.semantics.restrictions.ReadPlan;
import cqm.settings.Settings;
import cqm.syntax.Dml;
import java.util.ArrayList;
import java.util.List;

/** Checks the statements that read or write rows. */
public final class Queries {
    private Queries() {}

    /** Every unknown name, or else the first reason why Cassandra would refuse the statement. */
    public static List<Finding> check(Dml statement, Catalog catalog, Settings settings) {
        List<Finding> findings = new ArrayList<>();
        for (Dml.OnTable part : statement.parts()) {
            Table table = catalog.table(part.table());
            if (table == null) {
                findings.add(Unknowns.table(part.table(), catalog));
            } else if (part instanceof Dml.Select select) {
                Finding refusal = ReadPlan.of(select, table, catalog).refusal();
                if (refusal != null) {
                    findings.add(refusal);
                }
            }
        }
        return findings;
    }
}
