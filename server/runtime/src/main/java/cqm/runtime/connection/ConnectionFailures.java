package cqm.runtime.connection;

import com.datastax.oss.driver.api.core.DriverTimeoutException;
import com.datastax.oss.driver.api.core.auth.AuthenticationException;
import com.datastax.oss.driver.api.core.connection.ClosedConnectionException;
import com.datastax.oss.driver.api.core.servererrors.SyntaxError;
import java.net.ConnectException;
import java.nio.channels.ClosedChannelException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Finds, among the driver's nested and suppressed exceptions, the one that says what went wrong. */
public record ConnectionFailures(Set<Throwable> all) {
    public static String explain(Throwable failure, Cluster cluster) {
        ConnectionFailures causes = new ConnectionFailures(new LinkedHashSet<>());
        causes.collect(failure);
        return causes.explain(cluster).replaceAll("[\\s\\p{Cc}]+", " ");
    }

    private void collect(@Nullable Throwable failure) {
        if (failure != null && all.add(failure)) {
            collect(failure.getCause());
            Arrays.stream(failure.getSuppressed()).forEach(this::collect);
        }
    }

    private String explain(Cluster cluster) {
        Cluster.Login login = cluster.login();
        if (has(AuthenticationException.class)) {
            return login == null ? "it needs a login; give --user" : "it refused the login of " + login.user();
        }
        if (has(CertPathBuilderException.class)) {
            return "its certificate is not trusted; give the certificate of its authority with --ca-file";
        }
        if (has(CertPathValidatorException.class)) {
            return "its certificate is not valid: " + innermost(CertPathValidatorException.class);
        }
        if (has(CertificateException.class)) {
            return "its certificate does not match the host " + cluster.host() + ": "
                    + innermost(CertificateException.class);
        }
        if (has(SSLException.class)) {
            return "TLS failed, so it may not use TLS on this port; --no-tls connects without encryption";
        }
        if (has(ConnectException.class)) {
            return "no connection could be made; check the host and port";
        }
        if (has(DriverTimeoutException.class)) {
            return "it did not answer in time";
        }
        if (has(ClosedConnectionException.class) || has(ClosedChannelException.class)) {
            return "it closed the connection; check the port, and whether it "
                    + (cluster.usesTls() ? "uses TLS; --no-tls connects without encryption" : "needs --tls");
        }
        return has(SyntaxError.class)
                ? "it cannot describe its schema, as Cassandra can from 4.0 on"
                : innermost(Throwable.class);
    }

    private boolean has(Class<? extends Throwable> kind) {
        return all.stream().anyMatch(kind::isInstance);
    }

    private String innermost(Class<? extends Throwable> kind) {
        Throwable last = all.stream()
                .filter(kind::isInstance)
                .reduce((outer, inner) -> inner)
                .orElseThrow();
        return Objects.requireNonNullElse(last.getMessage(), last.getClass().getSimpleName());
    }
}
