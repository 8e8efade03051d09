package cqm.runtime.connection;

import java.util.regex.Pattern;

/** Decides whether a connection uses TLS when the user has not said. */
public final class TlsPolicy {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final String IPV6 = "(0{1,4}:){7}0{0,3}1|(0{1,4}(:0{1,4}){0,5})?::(0{1,4}:){0,5}0{0,3}1";
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)localhost|127(\\." + OCTET + "){3}|" + IPV6 + "|\\[(" + IPV6 + ")]");

    private TlsPolicy() {}

    /**
     * True if a password would leave this machine. The host is judged by its spelling alone: a name that resolves to this
     * machine now may resolve to another by the time of the connection.
     */
    public static boolean isNeeded(String host, boolean hasLogin) {
        return hasLogin && !LOOPBACK.matcher(host).matches();
    }
}
