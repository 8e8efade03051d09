package cqm.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;

/** Replaces a file's text so that a failure, or a crash, leaves the old file whole. */
public final class Rewriter {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Rewriter() {}

    /**
     * Keeps the file's byte order mark. Refuses if it has bytes that are not UTF-8, which writing would damage, or if its
     * text is no longer {@code before}.
     */
    public static void replace(Path file, String before, String after) throws IOException {
        write(file, requireReplaceable(file, before) + after);
    }

    /** Refuses what {@link #replace} would, and writes nothing. Returns the file's byte order mark, if any. */
    public static String requireReplaceable(Path file, String before) throws IOException {
        requireWritable(file);
        return markOf(Files.readAllBytes(file), before);
    }

    /** A rename would put a new file in the place of a device, a pipe or a read-only file. */
    private static void requireWritable(Path file) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not an ordinary file");
        }
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** The byte order mark before the text, if any. Refuses bytes that are not exactly that text in UTF-8. */
    public static String markOf(byte[] bytes, String expected) throws IOException {
        String text;
        try {
            text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IOException("it has bytes that are not UTF-8; save it as UTF-8 first", e);
        }
        String mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        if (!text.equals(mark + expected)) {
            throw new IOException("it has changed since it was read");
        }
        return mark;
    }

    /** Creates or replaces a file. One that exists keeps its permissions, and a link keeps pointing at it. */
    public static void write(Path file, String text) throws IOException {
        boolean exists = Files.exists(file);
        if (exists) {
            requireWritable(file);
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            if (exists) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(draft, text);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
