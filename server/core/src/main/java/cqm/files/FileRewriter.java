package cqm.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/**
 * Replaces a file's text, and keeps its owner, mode and links. The new text is first written to a temporary draft
 * beside the file, so that neither a failure nor a crash can lose it.
 */
public final class FileRewriter {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * The attributes that must be equal for the draft to be renamed over the file. They differ if the file has other
     * hard links.
     */
    private static final String IDENTITY = "unix:uid,gid,mode,nlink";

    private FileRewriter() {}

    /**
     * Replaces the file's text and keeps its byte order mark. Throws if the file has bytes that are not UTF-8, which
     * writing would damage, or if its text is no longer {@code before}.
     */
    public static void replace(Path file, String before, String after) throws IOException {
        // The file may have been given its new text already, through another of its hard links.
        if (!Disk.text(file).equals(after)) {
            write(file, requireReplaceable(file, before) + after);
        }
    }

    /** Throws if {@link #replace} would, but writes nothing. Returns the file's byte order mark, if any. */
    public static String requireReplaceable(Path file, String before) throws IOException {
        requireWritable(file);
        return markOf(Files.readAllBytes(file), before);
    }

    /** Throws for a device, a pipe or a read-only file, which renaming the draft would silently replace. */
    private static void requireWritable(Path file) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not an ordinary file");
        }
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (!Files.isWritable(Objects.requireNonNull(file.toRealPath().getParent()))) {
            throw new IOException("permission to write in its folder is denied");
        }
    }

    /**
     * Returns the byte order mark, if any. Throws unless the remaining bytes are exactly the expected text in UTF-8.
     */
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

    /** Replaces a file, or creates it with any folders that it needs. A symbolic link keeps pointing at the file. */
    public static void write(Path file, String text) throws IOException {
        boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        if (exists) {
            requireWritable(file);
        }
        Path target = Disk.resolved(file);
        Path draft = Files.createDirectories(Objects.requireNonNull(target.getParent()))
                .resolve(".cqm-" + ProcessHandle.current().pid() + ".tmp");
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (exists) {
            Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
        } else {
            Files.createFile(draft);
        }
        try {
            overwrite(draft, bytes);
            if (!exists || canReplace(draft, target)) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                overwriteOrRestore(target, bytes);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static boolean canReplace(Path draft, Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                && Files.readAttributes(draft, IDENTITY).equals(Files.readAttributes(file, IDENTITY));
    }

    private static void overwriteOrRestore(Path file, byte[] bytes) throws IOException {
        byte[] old = Files.readAllBytes(file);
        try {
            overwrite(file, bytes);
        } catch (IOException e) {
            overwrite(file, old);
            throw e;
        }
    }

    /** Truncates only after writing, so that on a full disk the old text still has room to be put back. */
    private static void overwrite(Path file, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                channel.write(rest);
            }
            channel.truncate(bytes.length);
        }
    }
}
