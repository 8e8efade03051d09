package cqm.runtime.connection;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one node of a cluster.
 *
 * @param dataCentre the data centre that the node must be in; null for any
 * @param caFile the certificates to trust; null to use Java's default trust store
 */
public record Cluster(
        String host,
        int port,
        @Nullable String dataCentre,
        @Nullable Login login,
        boolean usesTls,
        @Nullable Path caFile) {
    public record Login(String user, String password) {
        @Override
        public String toString() {
            return user;
        }
    }

    public String address() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
