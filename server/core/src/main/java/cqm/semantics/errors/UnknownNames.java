package cqm.semantics.errors;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Builds the findings for names that are not in the schema, such as a misspelt table or column. */
public final class UnknownNames {
    private UnknownNames() {}

    /**
     * Reports an unknown table. This is an error if the project defines the keyspace's schema. Otherwise it is an info,
     * and only the first such info in a file is shown.
     */
    public static Finding table(QualifiedName written, Catalog catalog) {
        return object(CommonRuleId.UNKNOWN_TABLE, "Table", Table.class, written, catalog, List.of());
    }

    /** Like {@link #table}, for any kind of object. {@code builtIn} holds further names to suggest. */
    public static Finding object(
            RuleId rule,
            String noun,
            Class<? extends SchemaObject> kind,
            QualifiedName written,
            Catalog catalog,
            Collection<String> builtIn) {
        ObjectName name = catalog.resolve(written);
        String subject = noun + " `" + name.cql(catalog.keyspace()) + "`";
        if (catalog.past(kind, name) == Catalog.Past.DROPPED) {
            return rule.error(written.span(), subject + " does not exist here: an earlier statement drops it.");
        }
        if (written.name().isTemplated() || !catalog.isInView(name.keyspace())) {
            return CommonRuleId.SCHEMA_NOT_IN_VIEW
                    .info(written.span(), subject + " is not defined in any file in view, so its uses are not checked.")
                    .withHelp("Keep the schema in a .cql or .cqm file of this project, or name its files under"
                            + " \"schema\" in cqm.json.");
        }
        List<String> known = new ArrayList<>(builtIn);
        known.addAll(catalog.namesNear(kind, name));
        return rule.error(written.span(), subject + " does not exist.").suggesting(written.name(), known);
    }

    public static Finding column(Name written, Table table) {
        List<String> columns = table.columns().keySet().stream()
                .limit(12)
                .map(Identifiers::quote)
                .toList();
        return CommonRuleId.UNKNOWN_COLUMN
                .error(
                        written.span(),
                        Identifiers.code(table.name().name()) + " has no column " + Identifiers.code(written.value())
                                + ".")
                .withHelp("Its columns are " + String.join(", ", columns)
                        + (table.columns().size() > columns.size() ? " and more." : "."))
                .suggesting(written, table.columns().keySet());
    }
}
