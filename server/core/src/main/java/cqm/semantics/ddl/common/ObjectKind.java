package cqm.semantics.ddl.common;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.schema.Catalog;
import cqm.schema.IndexName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.semantics.errors.UnknownNames;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import java.util.List;

/** A kind of schema object, such as a table or a type, with the noun and the rule for reporting a missing one. */
public record ObjectKind<T extends SchemaObject>(Class<T> type, String noun, RuleId unknown) {
    public static final ObjectKind<Table> TABLE = new ObjectKind<>(Table.class, "Table", CommonRuleId.UNKNOWN_TABLE);
    public static final ObjectKind<Table> VIEW = new ObjectKind<>(Table.class, "View", CommonRuleId.UNKNOWN_TABLE);
    public static final ObjectKind<UserType> TYPE = new ObjectKind<>(UserType.class, "Type", CommonRuleId.UNKNOWN_TYPE);
    public static final ObjectKind<IndexName> INDEX =
            new ObjectKind<>(IndexName.class, "Index", DdlRuleId.UNKNOWN_INDEX);
    public static final ObjectKind<UserFunctions> FUNCTION =
            new ObjectKind<>(UserFunctions.class, "Function", CommonRuleId.UNKNOWN_FUNCTION);

    /** Qualifies a name with its statement's keyspace, unless it has a keyspace or that is the current one. */
    public static QualifiedName within(String keyspace, QualifiedName written, Catalog catalog) {
        return written.keyspace() != null || keyspace.equals(catalog.keyspace())
                ? written
                : new QualifiedName(new Name(keyspace, keyspace, written.span()), written.name());
    }

    public Finding missing(QualifiedName written, Catalog catalog) {
        if (catalog.find(type, catalog.resolve(written)) != null) {
            return unknown.error(
                            written.span(),
                            noun + " " + Identifiers.code(written.name().value())
                                    + " does not exist here: Cassandra refuses the statement that creates it.")
                    .withHelp("Fix that statement first.");
        }
        return UnknownNames.object(unknown, noun, type, written, catalog, List.of());
    }
}
