package cqm.lsp.protocol;

import cqm.files.Disk;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the protocol's URIs and paths. Files are known by a normalised path, since clients spell one file's
 * URI in many ways.
 */
public final class Uris {
    private static final Pattern FILE = Pattern.compile("(?is)file:(?://(?:localhost(?=/))?)?(.+)");
    private static final Pattern DRIVE = Pattern.compile("^/([a-zA-Z]):");
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private Uris() {}

    /** Null for what is not on disk, such as an untitled document. */
    public static @Nullable Path path(String uri) {
        Matcher file = FILE.matcher(uri);
        if (!file.matches()) {
            return null;
        }
        String escaped = STRAY_PERCENT.matcher(file.group(1)).replaceAll("%25").replace("+", "%2B");
        String path = URLDecoder.decode(escaped, StandardCharsets.UTF_8);
        String rooted = path.startsWith("/") ? path : "//" + path;
        return new java.io.File(DRIVE.matcher(rooted)
                        .replaceFirst(drive -> drive.group().toUpperCase(Locale.ROOT)))
                .toPath();
    }

    /** The path by which a {@link FileId} knows the document. */
    public static String key(String uri) {
        Path path = path(uri);
        return path == null ? uri.replace("/", "%2F") : Disk.spell(path);
    }

    public static String of(String path) {
        return Path.of(path).toUri().toString();
    }
}
