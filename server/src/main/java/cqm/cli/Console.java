package cqm.cli;

import cqm.files.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** The streams of one run of a command. Tests give their own, to run commands in their own process. */
public final class Console {
    private static final int LONGEST_EXCERPT = 120;

    private final InputStream in;
    private final Output out;
    private final Output err;
    private final boolean colour;
    private final Set<String> complaints = new HashSet<>();
    private boolean raw;

    public Console(InputStream in, PrintWriter out, PrintWriter err, boolean colour) {
        this.in = in;
        this.out = new Output(out, false);
        this.err = new Output(err, true);
        this.colour = colour;
    }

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

    Output out() {
        return out;
    }

    Output err() {
        return err;
    }

    boolean colour() {
        return colour;
    }

    /** If {@code raw} is true, CQL is printed even if a terminal or CI log could take part of it for a command. */
    void setRaw(boolean raw) {
        this.raw = raw;
    }

    /** All of standard input. */
    byte[] input() {
        try {
            return Disk.bytes(in);
        } catch (IOException e) {
            throw new Failure("cannot read standard input: " + Disk.reason(e));
        }
    }

    /**
     * Prints a script that cqm has generated. Only its comments are escaped, since CQL has no escapes in names and
     * strings.
     */
    void printCql(String script) {
        printExact(raw ? script : requireHarmless(Escapes.inComments(script)));
    }

    /**
     * Prints a file's text or a patch, which escaping would damage. If the text is unsafe to show, this throws and
     * prints nothing.
     */
    void printExact(String text) {
        if (!raw) {
            // A file may end its lines with a carriage return alone.
            requireHarmless(text.replace('\r', '\n'));
        }
        out.printVerbatim(text);
    }

    private static String requireHarmless(String text) {
        String line = Escapes.firstLineWithCommand(text);
        if (line != null) {
            String excerpt = line.strip();
            throw new Failure("nothing was printed, because a terminal or a CI log would take part of this line for a"
                    + " command: " + excerpt.substring(0, Math.min(excerpt.length(), LONGEST_EXCERPT))
                    + " (to get the exact text, pass --raw and send the output to a file)");
        }
        return text;
    }

    /** Says something that the user should know, but that does not change the exit status. */
    void note(String message) {
        err.println("cqm: " + Escapes.inOneLine(message));
    }

    /** Says what could not be done. The command may go on with the rest of its work, but it exits with status 2. */
    void complain(String message) {
        if (complaints.add(message)) {
            note(message);
        }
    }

    boolean hasComplained() {
        return !complaints.isEmpty();
    }

    /** Reports a bug in cqm itself, in one line and without a stack trace. */
    void fault(String what, Throwable cause) {
        StackTraceElement[] trace = cause.getStackTrace();
        note("internal error: " + what + ": " + cause + (trace.length == 0 ? "" : " in " + trace[0]));
    }
}
