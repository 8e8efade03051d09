package cqm.parse.grammar;

/** A kind of name or value that the grammar expects at a position, such as a table or a selected column. */
public enum ExpectedName {
    KEYSPACE("a keyspace"),
    TABLE("a table"),
    VIEW("a view"),
    INDEX("an index"),
    USER_TYPE("a type"),
    USER_FUNCTION("a function"),
    TYPE("a type"),
    FUNCTION("a function"),
    FIELD("a field"),
    OPTION("an option"),
    /** A new table, type or function, whose name may start with a keyspace. */
    NEW_OBJECT("a name"),
    NEW_NAME("a name"),
    VALUE("a value"),
    OPTION_VALUE("a value"),
    SELECTED_COLUMN("a column"),
    RESTRICTED_COLUMN("a column"),
    /** After {@code ORDER BY} or {@code GROUP BY}. */
    ORDERED_COLUMN("a column"),
    INSERTED_COLUMN("a column"),
    /** After {@code SET}, {@code IF} or {@code DELETE}. */
    CHANGED_COLUMN("a column"),
    KEY_COLUMN("a column"),
    CLUSTERING_COLUMN("a column"),
    COLUMN("a column"),
    ENTITY("an entity"),
    PATH("a member"),
    MEMBER("a member"),
    /** A query or a write. */
    STEP("a query"),
    USED_TABLE("a table"),
    AGGREGATE("a member"),
    BUCKET("a bucket"),
    FACT("a fact");

    private final String noun;

    ExpectedName(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
