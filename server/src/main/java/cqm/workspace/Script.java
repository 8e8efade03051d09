package cqm.workspace;

import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that run as one: a single file, a folder's migrations, or the files of a model.
 *
 * @param folder where it is, for judging which script is nearest
 * @param stages in the order in which they run; the files of one stage have no known order
 * @param undoes for a down migration, a file of the last stage that has run before it
 */
public record Script(
        String folder, List<List<FileId>> stages, @Nullable FileId undoes) {
    /** Joined numbers, such as {@code 1_10} or a date and time. Digits that start a word, as in {@code 2fa}, are no part. */
    private static final String VERSION = "[vV]?(\\d+(?:[-._:T]\\d++(?![a-zA-Z&&[^T]]))*+)";

    private static final Pattern VERSIONED_FILE =
            Pattern.compile(VERSION + "(?:[-_ .].*|(?<=\\d{4}-\\d\\d-\\d\\d))\\.\\w+");
    private static final Pattern VERSIONED_FOLDER = Pattern.compile(VERSION + "(?:[-_ ].*)?");
    private static final Pattern UNDO = Pattern.compile("(?i)(.*[._-])?(down|rollback|undo)\\.\\w+");

    public static Script of(FileId file) {
        return new Script(file.folder(), List.of(List.of(file)), null);
    }

    /** True for a migration's way back, such as {@code 003_users.down.cql}. */
    public static boolean isUndo(FileId file) {
        return UNDO.matcher(file.name()).matches();
    }

    /** False for a script that does not run when a cluster is set up or upgraded, such as a down migration. */
    public boolean definesSchema() {
        return undoes == null;
    }

    public boolean isModel() {
        return stages.get(0).get(0).language() == Language.CQM;
    }

    public Stream<FileId> files() {
        return stages.stream().flatMap(List::stream);
    }

    /** The file that would be the next migration; null if this script is not a series of them. */
    public @Nullable FileId nextMigration(String subject) {
        FileId last = stages.get(stages.size() - 1).get(0);
        if (isModel() || !last.isScript() || last.folder().isEmpty()) {
            return null;
        }
        boolean byFolder = !last.folder().equals(folder);
        String step = byFolder
                ? last.folder().substring(folder.length(), last.folder().length() - 1)
                : last.name();
        Matcher version = (byFolder ? VERSIONED_FOLDER : VERSIONED_FILE).matcher(step);
        if (!version.matches()) {
            return null;
        }
        String digits = version.group(1).replaceFirst(".*\\D", "");
        String number =
                String.format(Locale.ROOT, "%0" + digits.length() + "d", new BigInteger(digits).add(BigInteger.ONE));
        String start = step.substring(0, version.end(1) - digits.length()) + number;
        String joint = byFolder ? "/" : step.substring(version.end(1)).replaceFirst("(?s)(__|.).*", "$1");
        return new FileId(
                folder + start + joint + subject + (last.name().endsWith(".up.cql") ? ".up.cql" : ".cql"),
                Language.CQL);
    }

    /**
     * The folder whose files may run together with this one. It follows from the path alone.
     *
     * @param root the folder of the file's project; the names of the folders above it mean nothing
     */
    static String family(FileId file, String root) {
        Version version = version(file, root);
        return version == null || file.language() == Language.CQM ? file.folder() : version.folder;
    }

    /** False if an edit changed something in the file's text that {@link #group} reads. */
    static boolean groupsAlike(SourceFile before, SourceFile after) {
        return true;
    }

    /** Divides the files of one {@link #family} into scripts. Each file is in exactly one. */
    static List<Script> group(Collection<SourceFile> files, String root) {
        List<Script> scripts = new ArrayList<>();
        Map<String, List<FileId>> models = new TreeMap<>();
        Map<String, TreeMap<Version, List<FileId>>> migrations = new TreeMap<>();
        Map<FileId, Version> downs = new TreeMap<>();
        for (FileId file : files.stream().map(SourceFile::id).sorted().toList()) {
            Version version = version(file, root);
            if (file.language() == Language.CQM && !file.folder().isEmpty()) {
                models.computeIfAbsent(file.folder(), folder -> new ArrayList<>())
                        .add(file);
            } else if (version != null && isUndo(file)) {
                downs.put(file, version);
            } else if (version != null) {
                migrations
                        .computeIfAbsent(version.folder, folder -> new TreeMap<>())
                        .computeIfAbsent(version, same -> new ArrayList<>())
                        .add(file);
            } else {
                scripts.add(of(file));
            }
        }
        models.forEach((folder, members) -> scripts.add(new Script(folder, List.of(members), null)));
        migrations.forEach((folder, stages) -> scripts.add(new Script(folder, List.copyOf(stages.values()), null)));
        downs.forEach((file, version) -> {
            Map.Entry<Version, List<FileId>> undone =
                    migrations.getOrDefault(version.folder, new TreeMap<>()).floorEntry(version);
            scripts.add(new Script(
                    file.folder(),
                    List.of(List.of(file)),
                    undone == null ? null : undone.getValue().get(0)));
        });
        return scripts;
    }

    static boolean isMigration(FileId file, String root) {
        return file.language() == Language.CQL && version(file, root) != null;
    }

    /** A file named only by a number, such as {@code 4.0.cql}, is more often a snapshot than a step. */
    private static @Nullable Version version(FileId file, String root) {
        if (file.folder().isEmpty() || !file.isScript()) {
            return null;
        }
        List<BigInteger> numbers = new ArrayList<>();
        String folder = file.folder();
        Matcher name = VERSIONED_FILE.matcher(file.name());
        if (name.matches()) {
            numbers.addAll(numbers(name.group(1)));
        }
        FileId parent = new FileId(folder.substring(0, folder.length() - 1), file.language());
        Matcher parentName = VERSIONED_FOLDER.matcher(parent.name());
        if (folder.length() > root.length() && parentName.matches()) {
            numbers.add(0, BigInteger.valueOf(-1));
            numbers.addAll(0, numbers(parentName.group(1)));
            folder = parent.folder();
        }
        return numbers.isEmpty() ? null : new Version(folder, numbers);
    }

    private static List<BigInteger> numbers(String version) {
        return Arrays.stream(version.split("\\D")).map(BigInteger::new).toList();
    }

    private record Version(String folder, List<BigInteger> numbers) implements Comparable<Version> {
        @Override
        public int compareTo(Version other) {
            return Arrays.compare(numbers.toArray(BigInteger[]::new), other.numbers.toArray(BigInteger[]::new));
        }
    }
}
