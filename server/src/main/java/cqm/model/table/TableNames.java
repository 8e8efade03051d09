package cqm.model.table;

import cqm.semantics.ddl.Names;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Names for new tables. */
public final class TableNames {
    private TableNames() {}

    /** {@code users_by_name}; a base that already says "by" loses that part. */
    public static String free(String base, List<String> searched, Predicate<String> isTaken) {
        String subject = base.replaceFirst("_by_.*", "");
        String wanted = (searched.isEmpty() ? "all_" + subject : subject + "_by_" + String.join("_and_", searched))
                .toLowerCase(Locale.ROOT)
                .replace("\"", "")
                .replaceAll("\\W+", "_");
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String name = wanted.substring(0, Math.min(wanted.length(), Names.SHORT - suffix.length())) + suffix;
            if (!isTaken.test(name)) {
                return name;
            }
        }
    }
}
