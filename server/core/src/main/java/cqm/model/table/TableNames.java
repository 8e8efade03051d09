package cqm.model.table;

import cqm.semantics.ddl.common.NameValidator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Chooses names for new tables. */
public final class TableNames {
    private TableNames() {}

    /**
     * A name such as {@code users_by_name} that is not taken. If the base already has a "by" part, that is replaced.
     */
    public static String free(String base, List<String> searched, Predicate<String> isTaken) {
        String subject = base.replaceFirst("_by_.*", "");
        String wanted = (searched.isEmpty() ? "all_" + subject : subject + "_by_" + String.join("_and_", searched))
                .toLowerCase(Locale.ROOT)
                .replace("\"", "")
                .replaceAll("\\W+", "_");
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String name =
                    wanted.substring(0, Math.min(wanted.length(), NameValidator.SHORT - suffix.length())) + suffix;
            if (!isTaken.test(name)) {
                return name;
            }
        }
    }
}
