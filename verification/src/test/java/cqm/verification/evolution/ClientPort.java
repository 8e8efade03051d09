package cqm.verification.evolution;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.verification.CassandraClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.cassandra.auth.IAuthenticator;
import org.apache.cassandra.auth.PasswordAuthenticator;
import org.apache.cassandra.config.DatabaseDescriptor;
import org.apache.cassandra.cql3.QueryProcessor;
import org.apache.cassandra.service.NativeTransportService;
import org.mindrot.jbcrypt.BCrypt;

/** Opens the running {@link CassandraClient} node to clients on loopback, with a login, and with TLS for those that ask. */
final class ClientPort implements AutoCloseable {
    static final String USER = "reader";
    static final String PASSWORD = "correct horse";
    /** The only name in the certificate. */
    static final String HOST = "localhost";

    private static final String STORE_PASSWORD = "changeit";

    final int number;
    final Path certificate;
    private final IAuthenticator usual = DatabaseDescriptor.getAuthenticator();
    private final NativeTransportService service = new NativeTransportService();

    ClientPort(Path folder) throws IOException, InterruptedException {
        Path store = folder.resolve("node.p12");
        certificate = folder.resolve("node.pem");
        keytool(store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=node", "-ext", "SAN=dns:" + HOST);
        keytool(store, "-exportcert", "-rfc", "-file", certificate.toString());
        DatabaseDescriptor.updateNativeProtocolEncryptionOptions(options -> options.withEnabled(true)
                .withOptional(true)
                .withKeyStore(store.toString())
                .withKeyStorePassword(STORE_PASSWORD)
                .withTrustStore(store.toString())
                .withTrustStorePassword(STORE_PASSWORD));

        QueryProcessor.executeInternal(
                "INSERT INTO system_auth.roles (role, can_login, is_superuser, salted_hash) VALUES (?, true, false, ?)",
                USER,
                BCrypt.hashpw(PASSWORD, BCrypt.gensalt(4)));
        PasswordAuthenticator authenticator = new PasswordAuthenticator();
        authenticator.setup();
        DatabaseDescriptor.setAuthenticator(authenticator);

        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            number = free.getLocalPort();
        }
        DatabaseDescriptor.setNativeTransportPort(number);
        service.start();
    }

    private static void keytool(Path store, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of(arguments));
        command.addAll(List.of("-alias", "node", "-keystore", store.toString(), "-storepass", STORE_PASSWORD));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        byte[] said = process.getInputStream().readAllBytes();
        assertThat(process.waitFor())
                .as(new String(said, java.nio.charset.StandardCharsets.UTF_8))
                .isZero();
    }

    @Override
    public void close() {
        service.destroy();
        DatabaseDescriptor.setAuthenticator(usual);
    }
}
