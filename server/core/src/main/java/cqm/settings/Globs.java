package cqm.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Path patterns relative to a folder, as {@code .gitignore} writes them. The last one that matches decides. */
public final class Globs {
    public static final Globs NONE = new Globs("", List.of());

    private final String folder;
    private final Glob[] globs;

    /** {@code folder} ends in {@code /}. Blank patterns and those that start with {@code #} are passed over. */
    public Globs(String folder, List<String> patterns) {
        this.folder = folder;
        this.globs = patterns.stream()
                .flatMap(pattern -> Stream.ofNullable(Glob.of(pattern)))
                .toArray(Glob[]::new);
    }

    public boolean isEmpty() {
        return globs.length == 0;
    }

    /** True if the path, or a folder that it is in, matches. A folder's path ends in {@code /}. */
    public boolean match(String path) {
        List<byte[]> names = names(path);
        for (int count = 1; count <= names.size(); count++) {
            if (verdict(names.subList(0, count), count < names.size() || path.endsWith("/"), false)) {
                return true;
            }
        }
        return false;
    }

    /**
     * True if the path itself matches, ignoring its parent folders. Returns {@code otherwise} if no pattern applies to
     * it.
     */
    public boolean verdict(String path, boolean otherwise) {
        List<byte[]> names = names(path);
        return names.isEmpty() ? otherwise : verdict(names, path.endsWith("/"), otherwise);
    }

    private boolean verdict(List<byte[]> names, boolean isFolder, boolean otherwise) {
        byte[] name = names.get(names.size() - 1);
        for (int i = globs.length - 1; i >= 0; i--) {
            if (globs[i].mayMatch(name) && globs[i].matches(names, isFolder)) {
                return !globs[i].isNegated();
            }
        }
        return otherwise;
    }

    /** The components of the path, relative to the folder; empty if no pattern can apply to it. */
    private List<byte[]> names(String path) {
        if (isEmpty() || !path.startsWith(folder) || path.length() == folder.length()) {
            return List.of();
        }
        List<byte[]> names = new ArrayList<>();
        for (int start = folder.length(), end; start < path.length(); start = end + 1) {
            end = path.indexOf('/', start);
            end = end < 0 ? path.length() : end;
            names.add(Glob.bytes(path.substring(start, end)));
        }
        return names;
    }
}
