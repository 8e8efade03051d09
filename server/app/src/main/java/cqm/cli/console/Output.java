package cqm.cli.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Standard output or standard error. All that is printed passes through {@link Escapes}, unless it is printed verbatim. */
public final class Output extends PrintWriter {
    private final PrintWriter stream;

    Output(PrintWriter stream, boolean flushesEachLine) {
        super(new EscapingWriter(stream), flushesEachLine);
        this.stream = stream;
    }

    /** Prints without escaping. The caller must already have escaped any text from users' files. */
    void printVerbatim(String text) {
        flush();
        stream.print(text);
    }

    public void printlnVerbatim(String line) {
        printVerbatim(line + System.lineSeparator());
    }

    @Override
    public boolean checkError() {
        flush();
        return stream.checkError();
    }

    /** Escapes text one whole line at a time, since a terminal or CI command may be split across writes. */
    private static final class EscapingWriter extends Writer {
        private final Writer stream;
        private final StringBuilder line = new StringBuilder();

        EscapingWriter(Writer stream) {
            this.stream = stream;
        }

        @Override
        public void write(char[] characters, int offset, int length) throws IOException {
            for (int i = offset; i < offset + length; i++) {
                line.append(characters[i]);
                if (characters[i] == '\n') {
                    passOn();
                }
            }
        }

        @Override
        public void flush() throws IOException {
            passOn();
            stream.flush();
        }

        @Override
        public void close() throws IOException {
            flush();
        }

        private void passOn() throws IOException {
            stream.write(Escapes.inText(line.toString()));
            line.setLength(0);
        }
    }
}
