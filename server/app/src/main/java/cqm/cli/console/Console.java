package cqm.cli.console;

import cqm.files.Disk;
import cqm.project.Caller;
import cqm.project.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/**
 * The standard input, output and error of one run of a command. Tests supply their own streams, so that they need no
 * new process.
 */
public final class Console implements Caller {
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

    @SuppressWarnings("SystemConsoleNull")
    public // On Java 17 to 21 and from 25 on, null does mean "no terminal".
    static Console system() {
        boolean colour =
                System.console() != null && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
        return new Console(
                System.in,
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                colour);
    }

    public Output out() {
        return out;
    }

    public Output err() {
        return err;
    }

    public boolean colour() {
        return colour;
    }

    /** If {@code raw} is true, CQL is printed even if a terminal or CI log could take part of it for a command. */
    public void setRaw(boolean raw) {
        this.raw = raw;
    }

    @Override
    public byte[] input() {
        try {
            return Disk.bytes(in);
        } catch (IOException e) {
            throw new InputException("cannot read standard input: " + Disk.reason(e));
        }
    }

    /**
     * Prints a script that cqm has generated. Only its comments are escaped, since CQL has no escapes in names and
     * strings.
     */
    public void printCql(String script) {
        printExact(raw ? script : requireHarmless(Escapes.inComments(script)));
    }

    /**
     * Prints a file's text or a patch, which escaping would damage. If the text is unsafe to show, this throws and
     * prints nothing.
     */
    public void printExact(String text) {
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
            throw new InputException(
                    "nothing was printed, because a terminal or a CI log would take part of this line for a"
                            + " command: " + excerpt.substring(0, Math.min(excerpt.length(), LONGEST_EXCERPT))
                            + " (to get the exact text, pass --raw and send the output to a file)");
        }
        return text;
    }

    @Override
    public void note(String message) {
        err.println("cqm: " + Escapes.inOneLine(message));
    }

    @Override
    public void complain(String message) {
        if (complaints.add(message)) {
            note(message);
        }
    }

    @Override
    public boolean hasComplained() {
        return !complaints.isEmpty();
    }

    @Override
    public void fault(String what, Throwable cause) {
        StackTraceElement[] trace = cause.getStackTrace();
        note("internal error: " + what + ": " + cause + (trace.length == 0 ? "" : " in " + trace[0]));
    }
}
