package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;
import static cqm.semantics.dialect.Support.BEFORE_4;
import static cqm.semantics.dialect.Support.EVERYWHERE;
import static cqm.semantics.dialect.Support.KEYSPACES;
import static cqm.semantics.dialect.Support.SCYLLA;

import cqm.semantics.dialect.Support;
import java.util.List;

/** Describes the {@code WITH} options of a keyspace. */
public final class KeyspaceOptions {
    private static final String FACTOR = "replication_factor";
    private static final ScalarOptionSpec REPLICAS = ScalarOptionSpec.matching(
                    "a whole number of at least 0", "(\\+?\\d{1,9}|-0+)(/\\d{1,9})?")
            .offering("3", "1")
            .gated(
                    text -> text.contains("/") && !text.endsWith("/0"),
                    "`transient_replication_enabled` in cassandra.yaml");

    private static final MapOptionSpec SIMPLE = MapOptionSpec.of(
                    option(FACTOR, REPLICAS, "How many nodes hold each row."))
            .agreeing((entries, target) -> BEFORE_4.includes(target) && !entries.containsKey(FACTOR)
                    ? "SimpleStrategy needs a '" + FACTOR + "'."
                    : null);

    private static final MapOptionSpec BY_DATA_CENTRE = MapOptionSpec.of(
                    option(FACTOR, REPLICAS, "How many nodes hold each row, in every data centre that is not named.")
                            .in(Support.SINCE_4.and(Support.VENDORS)))
            .withOthers(REPLICAS)
            .agreeing((entries, target) ->
                    entries.keySet().stream().anyMatch(key -> key.equalsIgnoreCase(FACTOR) && !key.equals(FACTOR))
                            ? "'" + FACTOR + "' must be in lower case."
                            : null)
            .agreeing((entries, target) -> Support.SINCE_4.includes(target)
                            && entries.size() > 1
                            && entries.values().stream().filter("0"::equals).count() == entries.size() - 1
                    ? "At least one data centre must hold a replica."
                    : null);

    private static final MapOptionSpec REPLICATION = MapOptionSpec.of()
            .withClasses(
                    "org.apache.cassandra.locator",
                    BY_DATA_CENTRE.named(
                            "NetworkTopologyStrategy",
                            EVERYWHERE,
                            "Replicas for each data centre, on different racks."),
                    SIMPLE.named(
                            "SimpleStrategy", EVERYWHERE, "Replicas on the next nodes of the ring, wherever they are."),
                    MapOptionSpec.ANY.named(
                            "OldNetworkTopologyStrategy", BEFORE_4, "One replica in another data centre."),
                    MapOptionSpec.ANY.named("EverywhereStrategy", SCYLLA, "A replica on every node."),
                    MapOptionSpec.ANY.named("SingleRegionStrategy", KEYSPACES, "Three replicas in one AWS region."))
            .agreeing((entries, target) ->
                    entries.isEmpty() || entries.containsKey("class") ? null : "`replication` needs a 'class'.");

    public static final List<OptionSpec> ALL = List.of(
            option("replication", REPLICATION, "Which nodes hold copies of each row."),
            option("durable_writes", ScalarOptionSpec.FLAG, "Whether writes go through the commit log."),
            option("tablets", MapOptionSpec.ANY, "Whether tables are split into tablets.")
                    .in(SCYLLA),
            option("storage", MapOptionSpec.ANY, "An object store for the keyspace's files.")
                    .in(SCYLLA),
            option("tags", MapOptionSpec.ANY, "Labels on the AWS resource.").in(KEYSPACES));

    private KeyspaceOptions() {}
}
