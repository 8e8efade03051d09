package cqm.verification;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.cassandra.service.CassandraDaemon;
import org.apache.cassandra.service.StorageService;

/** The one Cassandra node of this JVM. It listens on loopback, and keeps all its files under {@code target}. */
final class EmbeddedNode {
    private static final Path HOME = Path.of("target", "cassandra").toAbsolutePath();
    private static boolean isUp;

    private EmbeddedNode() {}

    static synchronized void start() {
        if (isUp) {
            return;
        }
        Map.of(
                        "cassandra.config", configure().toUri().toString(),
                        "cassandra.storagedir", HOME.toString(),
                        "cassandra-foreground", "true",
                        // Nothing needs to survive a crash or wait for other nodes.
                        "cassandra.unsafesystem", "true",
                        "cassandra.test.flush_local_schema_changes", "false",
                        "cassandra.skip_wait_for_gossip_to_settle", "0",
                        "cassandra.ring_delay_ms", "0",
                        "cassandra.superuser_setup_delay_ms", "0")
                .forEach(System::setProperty);
        new CassandraDaemon(true).activate();
        StorageService.instance.removeShutdownHook();
        // A counter write looks for a replica that serves clients.
        StorageService.instance.setRpcReady(true);
        isUp = true;
    }

    private static Path configure() {
        try (InputStream template = EmbeddedNode.class.getResourceAsStream("/cassandra.yaml");
                ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.createDirectories(HOME);
            try (Stream<Path> old = Files.walk(HOME)) {
                for (Path path : old.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
            String yaml = new String(template.readAllBytes(), StandardCharsets.UTF_8);
            return Files.writeString(HOME.resolve("cassandra.yaml"), yaml.replace("PORT", "" + free.getLocalPort()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
