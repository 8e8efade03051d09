package cqm.semantics.ddl;

import cqm.finding.CommonRule;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.schema.Catalog;
import cqm.schema.Functions;
import cqm.schema.IndexName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.Unknowns;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import java.util.List;

/** A kind of schema object, such as a table or a type, with the noun and the rule for reporting a missing one. */
record Kind<T extends SchemaObject>(Class<T> type, String noun, RuleId unknown) {
    static final Kind<Table> TABLE = new Kind<>(Table.class, "Table", CommonRule.UNKNOWN_TABLE);
    static final Kind<Table> VIEW = new Kind<>(Table.class, "View", CommonRule.UNKNOWN_TABLE);
    static final Kind<UserType> TYPE = new Kind<>(UserType.class, "Type", CommonRule.UNKNOWN_TYPE);
    static final Kind<IndexName> INDEX = new Kind<>(IndexName.class, "Index", DdlRule.UNKNOWN_INDEX);
    static final Kind<Functions> FUNCTION = new Kind<>(Functions.class, "Function", CommonRule.UNKNOWN_FUNCTION);

    /** Qualifies a name with its statement's keyspace, unless it has a keyspace or that is the current one. */
    static QualifiedName within(String keyspace, QualifiedName written, Catalog catalog) {
        return written.keyspace() != null || keyspace.equals(catalog.keyspace())
                ? written
                : new QualifiedName(new Name(keyspace, keyspace, written.span()), written.name());
    }

    Finding missing(QualifiedName written, Catalog catalog) {
        if (catalog.find(type, catalog.resolve(written)) != null) {
            return unknown.error(
                            written.span(),
                            noun + " " + Identifiers.code(written.name().value())
                                    + " does not exist here: Cassandra refuses the statement that creates it.")
                    .withHelp("Fix that statement first.");
        }
        return Unknowns.object(unknown, noun, type, written, catalog, List.of());
    }
}
