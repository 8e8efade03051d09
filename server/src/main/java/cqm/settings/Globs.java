package cqm.settings;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Path patterns relative to a folder, as {@code .gitignore} writes them. The last one that matches decides. */
public final class Globs {
    public static final Globs NONE = new Globs("", List.of());
    private static final Pattern PART = Pattern.compile("\\*\\*/|\\*\\*$|\\*+|\\[[!^]?[\\w.-]+]|\\\\?.");

    private record Glob(Pattern pattern, boolean negated) {}

    private final String folder;
    private final List<Glob> globs;

    /** {@code folder} ends in {@code /}. Blank patterns and those that start with {@code #} are passed over. */
    public Globs(String folder, List<String> patterns) {
        this.folder = folder;
        this.globs = patterns.stream()
                .map(String::stripTrailing)
                .filter(pattern -> !pattern.isEmpty() && !pattern.startsWith("#"))
                .map(pattern -> pattern.startsWith("!")
                        ? new Glob(compile(pattern.substring(1)), true)
                        : new Glob(compile(pattern), false))
                .toList();
    }

    public boolean isEmpty() {
        return globs.isEmpty();
    }

    /** True if the path, or a folder that it is in, matches. A folder's path ends in {@code /}. */
    public boolean match(String path) {
        for (int end = folder.length(); end < path.length(); end++) {
            if ((path.charAt(end) == '/' || end == path.length() - 1) && verdict(path.substring(0, end + 1), false)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this very path matches; {@code otherwise} if no pattern speaks of it. */
    public boolean verdict(String path, boolean otherwise) {
        boolean verdict = otherwise;
        if (path.startsWith(folder)) {
            String relative = path.substring(folder.length());
            for (Glob glob : globs) {
                verdict = glob.pattern.matcher(relative).matches() ? !glob.negated : verdict;
            }
        }
        return verdict;
    }

    private static Pattern compile(String glob) {
        boolean foldersOnly = glob.endsWith("/");
        String body = foldersOnly ? glob.substring(0, glob.length() - 1) : glob;
        StringBuilder regex = new StringBuilder(body.contains("/") ? "" : "(?:.*/)?");
        for (Matcher part = PART.matcher(body.replaceFirst("^\\.?/", "")); part.find(); ) {
            regex.append(translate(part.group()));
        }
        try {
            return Pattern.compile(regex + (foldersOnly ? "/" : "/?"));
        } catch (java.util.regex.PatternSyntaxException backwardsRange) {
            return Pattern.compile(Pattern.quote(glob));
        }
    }

    private static String translate(String part) {
        return switch (part) {
            case "**/" -> "(?:.*/)?";
            case "**" -> ".+";
            case "?" -> "[^/]";
            default ->
                part.startsWith("*")
                        ? "[^/]*"
                        : part.length() > 2
                                ? part.replace("[!", "[^")
                                : Pattern.quote(part.startsWith("\\") && part.length() == 2 ? part.substring(1) : part);
        };
    }
}
