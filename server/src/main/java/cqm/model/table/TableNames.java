package cqm.model.table;

import cqm.semantics.target.Feature;
import cqm.settings.Target;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What tables can be called, and names for new ones. */
public final class TableNames {
    /** The longest name that every version of Cassandra takes. */
    private static final int LONGEST = 48;

    private static final int LONGEST_SINCE_4 = 222;
    private static final Pattern PLAIN = Pattern.compile("\\w+");

    private TableNames() {}

    public static int longest(Target target) {
        return Feature.LONG_TABLE_NAMES.support().includes(target) ? LONGEST_SINCE_4 : LONGEST;
    }

    public static boolean isValid(String name, Target target) {
        return name.length() <= longest(target) && PLAIN.matcher(name).matches();
    }

    /** {@code users_by_name}; a base that already says "by" loses that part. */
    public static String free(String base, List<String> searched, Predicate<String> isTaken) {
        String subject = base.replaceFirst("_by_.*", "");
        String wanted = (searched.isEmpty() ? "all_" + subject : subject + "_by_" + String.join("_and_", searched))
                .toLowerCase(Locale.ROOT)
                .replace("\"", "")
                .replaceAll("\\W+", "_");
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String name = wanted.substring(0, Math.min(wanted.length(), LONGEST - suffix.length())) + suffix;
            if (!isTaken.test(name)) {
                return name;
            }
        }
    }
}
