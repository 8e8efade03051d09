package cqm.runtime.connection;

import com.datastax.oss.driver.api.core.metadata.EndPoint;
import com.datastax.oss.driver.api.core.ssl.SslEngineFactory;
import cqm.files.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManagerFactory;

/**
 * Sets up TLS so that the certificate is verified against the host as the user gave it. The driver's own set-up would trust
 * the name from a reverse look-up.
 */
record Tls(SSLContext context, Cluster cluster) implements SslEngineFactory {
    static Tls of(Cluster cluster) throws IOException {
        Path caFile = cluster.caFile();
        try {
            return new Tls(caFile == null ? SSLContext.getDefault() : trusting(caFile), cluster);
        } catch (IOException e) {
            throw new IOException("cannot read " + caFile + ": " + Disk.reason(e), e);
        } catch (GeneralSecurityException e) {
            throw new IOException(
                    caFile == null
                            ? "Java cannot use TLS: " + e.getMessage()
                            : caFile + " holds no certificate in PEM or DER form",
                    e);
        }
    }

    private static SSLContext trusting(Path caFile) throws IOException, GeneralSecurityException {
        KeyStore authorities = KeyStore.getInstance(KeyStore.getDefaultType());
        authorities.load(null, null);
        try (InputStream in = Files.newInputStream(caFile)) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                authorities.setCertificateEntry("ca" + authorities.size(), certificate);
            }
        }
        if (authorities.size() == 0) {
            throw new GeneralSecurityException("no certificate");
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(authorities);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    @Override
    public SSLEngine newSslEngine(EndPoint endPoint) {
        SSLEngine engine = context.createSSLEngine(cluster.host(), cluster.port());
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        return engine;
    }

    @Override
    public void close() {}
}
