package cqm.settings;

/**
 * The database that statements must run on: a product and a version of it. Code does not compare targets. It asks whether
 * the target has a {@code Feature}, and each feature names the products and the range of versions that have it.
 */
public enum Target {
    CASSANDRA_5_0("cassandra-5.0", "Cassandra 5.0", Product.CASSANDRA, new Version(5, 0)),
    CASSANDRA_4_1("cassandra-4.1", "Cassandra 4.1", Product.CASSANDRA, new Version(4, 1)),
    CASSANDRA_3_11("cassandra-3.11", "Cassandra 3.11", Product.CASSANDRA, new Version(3, 11)),
    SCYLLADB("scylladb", "ScyllaDB", Product.SCYLLADB, Version.LATEST),
    AMAZON_KEYSPACES("amazon-keyspaces", "Amazon Keyspaces", Product.AMAZON_KEYSPACES, Version.LATEST);

    public enum Product {
        CASSANDRA,
        SCYLLADB,
        AMAZON_KEYSPACES
    }

    /** A release series of one product. */
    public record Version(int major, int minor) {
        /** For a product whose versions cqm does not tell apart. */
        static final Version LATEST = new Version(Integer.MAX_VALUE, 0);

        public boolean isBefore(Version other) {
            return major != other.major ? major < other.major : minor < other.minor;
        }
    }

    private final String id;
    private final String title;
    private final Product product;

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of two numbers.
    private final Version version;

    Target(String id, String title, Product product, Version version) {
        this.id = id;
        this.title = title;
        this.product = product;
        this.version = version;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public Product product() {
        return product;
    }

    public Version version() {
        return version;
    }
}
