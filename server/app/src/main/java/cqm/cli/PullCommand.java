package cqm.cli;

import cqm.files.Disk;
import cqm.files.FileRewriter;
import cqm.project.InputException;
import cqm.runtime.connection.Cluster;
import cqm.runtime.connection.TlsPolicy;
import cqm.runtime.pull.LiveSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** The command {@code cqm pull}, which writes the schema of a running cluster. */
@Command(name = "pull", description = "Write a live cluster's schema as CQL. It only reads.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PullCommand implements Callable<Integer> {
    private static final String PASSWORD = "CQM_PASSWORD";

    @ParentCommand
    private Main main;

    @Option(names = "--host", paramLabel = "HOST", description = "A node of the cluster (default: localhost).")
    private String host = "localhost";

    @Option(names = "--port", paramLabel = "PORT", description = "Its port for clients (default: 9042).")
    private int port = 9042;

    @Option(
            names = {"--datacenter", "--dc"},
            paramLabel = "NAME",
            description = "The data centre that the node must be in.")
    private @Nullable String dataCentre;

    @Option(
            names = "--keyspace",
            paramLabel = "NAME",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            description = "May be repeated (default: all but the system's).")
    private List<String> keyspaces = new ArrayList<>();

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description = "The password is asked for, unless " + PASSWORD + " holds it.")
    private @Nullable String user;

    @Option(
            names = "--tls",
            description = "Use TLS, and verify the certificate and the host name. "
                    + "This is the default for a login to another machine.")
    private boolean tls;

    @Option(names = "--no-tls", description = "Do not use TLS, even though a password then travels in the clear.")
    private boolean noTls;

    @Option(
            names = "--ca-file",
            paramLabel = "FILE",
            description = "Trust these certificates, not Java's own. Implies --tls.")
    private @Nullable Path caFile;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write this file, not standard output.")
    private @Nullable Path output;

    @Override
    public Integer call() {
        if (port < 1 || port > 65_535) {
            throw new InputException("the port must be from 1 to 65535");
        }
        boolean usesTls = usesTls();
        Cluster cluster = new Cluster(host, port, dataCentre, user == null ? null : login(user), usesTls, caFile);
        String script;
        try {
            script = LiveSchema.read(cluster, keyspaces);
        } catch (IOException e) {
            throw new InputException("cannot pull from " + cluster.address() + ": " + e.getMessage());
        }
        if (output == null) {
            main.console().printCql(script);
            return 0;
        }
        try {
            FileRewriter.write(output, script);
            return 0;
        } catch (IOException e) {
            throw new InputException("cannot write " + output + ": " + Disk.reason(e));
        }
    }

    boolean usesTls() {
        boolean isAsked = tls || caFile != null;
        if (noTls && isAsked) {
            throw new InputException("--no-tls cannot be combined with --tls or --ca-file");
        }
        return isAsked || (!noTls && TlsPolicy.isNeeded(host, user != null));
    }

    @SuppressWarnings("SystemConsoleNull") // Where there is a console but no terminal, it reads no password.
    private static Cluster.Login login(String user) {
        String password = System.getenv(PASSWORD);
        if (password == null) {
            if (System.console() == null) {
                throw new InputException(
                        "a login needs a password; set " + PASSWORD + ", or use --output in a terminal to be asked");
            }
            char[] typed = System.console().readPassword("Password for %s: ", user);
            password = typed == null ? "" : new String(typed);
        }
        if (user.isEmpty() || password.isEmpty()) {
            throw new InputException("the " + (user.isEmpty() ? "user's name" : "password") + " is empty");
        }
        return new Cluster.Login(user, password);
    }
}
