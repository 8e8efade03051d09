package cqm.runtime.connection;

import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.*;

import com.datastax.dse.driver.api.core.config.DseDriverOption;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.CqlSessionBuilder;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import com.datastax.oss.driver.api.core.loadbalancing.NodeDistance;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;

/**
 * Opens a session with only the node that the user named. The other nodes may be unreachable, and are never contacted.
 */
public final class Connection {
    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final Duration TO_ANSWER = Duration.ofSeconds(60);

    private Connection() {}

    public static CqlSession open(Cluster cluster) throws IOException {
        InetSocketAddress address = new InetSocketAddress(cluster.host(), cluster.port());
        if (address.isUnresolved()) {
            throw new IOException("the host " + cluster.host() + " is not known");
        }
        CqlSessionBuilder builder = CqlSession.builder()
                .withApplicationName("cqm")
                .withConfigLoader(configuration())
                .addContactPoint(address)
                .withNodeDistanceEvaluator((node, centre) ->
                        address.equals(node.getEndPoint().resolve()) ? NodeDistance.LOCAL : NodeDistance.IGNORED);
        Cluster.Login login = cluster.login();
        if (login != null) {
            builder.withAuthCredentials(login.user(), login.password());
        }
        return (cluster.usesTls() ? builder.withSslEngineFactory(Tls.of(cluster)) : builder).build();
    }

    private static DriverConfigLoader configuration() {
        return DriverConfigLoader.programmaticBuilder()
                .withString(LOAD_BALANCING_POLICY_CLASS, "BasicLoadBalancingPolicy")
                .withString(METRICS_FACTORY_CLASS, "NoopMetricsFactory")
                .withBoolean(METADATA_SCHEMA_ENABLED, false)
                .withBoolean(METADATA_TOKEN_MAP_ENABLED, false)
                .withBoolean(TIMESTAMP_GENERATOR_FORCE_JAVA_CLOCK, true)
                .withBoolean(DseDriverOption.MONITOR_REPORTING_ENABLED, false)
                .withDuration(CONNECTION_CONNECT_TIMEOUT, TO_CONNECT)
                .withDuration(CONNECTION_INIT_QUERY_TIMEOUT, TO_CONNECT)
                .withDuration(CONTROL_CONNECTION_TIMEOUT, TO_CONNECT)
                .withDuration(REQUEST_TIMEOUT, TO_ANSWER)
                .withInt(NETTY_IO_SIZE, 1)
                .withInt(NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
                .withInt(NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
                .build();
    }
}
