package cqm.cli;

import cqm.files.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The streams of a run, so that tests can run commands in their own process. */
public record Console(InputStream in, PrintWriter out, PrintWriter err, boolean colour) {
    @SuppressWarnings("SystemConsoleNull") // On Java 17 to 21 and from 25 on, null does mean "no terminal".
    static Console system() {
        boolean colour =
                System.console() != null && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
        return new Console(
                System.in,
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                colour);
    }

    /** All of standard input. */
    byte[] input() {
        try {
            return Disk.bytes(in);
        } catch (IOException e) {
            throw new Failure("cannot read standard input: " + Disk.reason(e));
        }
    }

    /** A fault in cqm itself: one line, never a stack trace. */
    void fault(String what, Throwable cause) {
        StackTraceElement[] trace = cause.getStackTrace();
        err.println("cqm: internal error: " + what + ": " + cause + (trace.length == 0 ? "" : " in " + trace[0]));
    }
}
