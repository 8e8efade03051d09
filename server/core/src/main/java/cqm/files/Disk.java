package cqm.files;

import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads files as text, and converts paths to the form that the analysis uses: absolute, with forward slashes. */
public final class Disk {
    private Disk() {}

    public static String spell(Path path) {
        return path.toAbsolutePath().normalize().toString().replace(java.io.File.separatorChar, '/');
    }

    public static String spellFolder(Path folder) {
        String path = spell(folder);
        return path.endsWith("/") ? path : path + "/";
    }

    /** Identifies a file. One with an unknown extension is treated as CQL. */
    public static FileId id(Path file) {
        String path = spell(file);
        return new FileId(path, Objects.requireNonNullElse(Language.ofFile(path), Language.CQL));
    }

    /** Reads all of a file. Refuses one that is in UTF-16, since nothing in it would be understood. */
    public static SourceFile read(Path file) throws IOException {
        FileId id = id(file);
        String text = text(file);
        // Accept a binary file with a program's extension, such as a .ts video, unless it has a UTF-16 byte order mark.
        if (!Programs.isProgram(id) || text.startsWith("\uFFFD\uFFFD")) {
            requireUtf8(text);
        }
        return Programs.parse(id, text);
    }

    /**
     * Throws if the text is not UTF-8. Source text starts with an ASCII character, which in UTF-16 and UTF-32 includes
     * a zero byte.
     */
    public static void requireUtf8(String decoded) throws IOException {
        if (decoded.lastIndexOf('\0', 3) >= 0) {
            throw new IOException("it is not UTF-8 text, but UTF-16 or binary; save it as UTF-8");
        }
    }

    /** Reads a file that is needed only as context for others. From a large script, only the schema is kept. */
    public static SourceFile readInPassing(Path file) throws IOException {
        return Programs.parseInPassing(id(file), text(file));
    }

    static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(bytes(in));
        }
    }

    /** Reads a stream, and throws as soon as it exceeds the size limit, since it may never end. */
    public static byte[] bytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(SourceFile.LONGEST + 1);
        if (bytes.length > SourceFile.LONGEST) {
            throw new IOException("it is " + SourceFile.TOO_LARGE);
        }
        return bytes;
    }

    /** Decodes UTF-8 and removes any byte order mark, since editors do not count it as a column. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The nearest folder, from this one up, that has settings or is the top of a repository; null if none is. */
    public static @Nullable Path projectTop(Path folder) {
        Path top = folder;
        while (top != null
                && !Files.exists(top.resolve(SettingsFile.NAME), LinkOption.NOFOLLOW_LINKS)
                && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
        }
        return top;
    }

    /** The top of the git repository that the folder is in; null if it is in none. */
    public static @Nullable Path repositoryTop(Path folder) {
        Path top = folder;
        while (top != null && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
        }
        return top;
    }

    /** The absolute path with its links resolved, as far as it exists. */
    public static Path resolved(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : resolved(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    /** Why this path cannot be read. A broken link gets its own reason, since "no such file" would be misleading. */
    public static String reason(Path path, IOException failure) {
        return failure instanceof NoSuchFileException && Files.isSymbolicLink(path)
                ? "it is a link to something that does not exist"
                : reason(failure);
    }

    /** Why a file cannot be read or written, in a few words. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        // Prefer the reason to the exception's message, which repeats the path.
        return failure instanceof FileSystemException refusal && refusal.getReason() != null
                ? refusal.getReason()
                : String.valueOf(failure.getMessage());
    }
}
