package cqm.settings;

/** The database that statements must run on. */
public enum Target {
    CASSANDRA_5_0("cassandra-5.0", "Cassandra 5.0"),
    CASSANDRA_4_1("cassandra-4.1", "Cassandra 4.1"),
    CASSANDRA_3_11("cassandra-3.11", "Cassandra 3.11"),
    SCYLLADB("scylladb", "ScyllaDB"),
    AMAZON_KEYSPACES("amazon-keyspaces", "Amazon Keyspaces");

    private final String id;
    private final String title;

    Target(String id, String title) {
        this.id = id;
        this.title = title;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }
}
