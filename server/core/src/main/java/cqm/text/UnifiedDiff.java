package cqm.text;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The difference between two texts, in the form that {@code patch} and {@code git apply} read. */
public final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final int FILE_HEADERS = 2;
    /** A line keeps its end, so that a patch keeps carriage returns and notices a missing last line end. */
    private static final Pattern LINE = Pattern.compile("[^\\n]*\\n|[^\\n]+");

    private UnifiedDiff() {}

    /** Empty if the texts are equal. */
    public static String of(String name, String before, String after) {
        return patch("a/" + name, name, lines(before), lines(after));
    }

    /** The patch that creates a file. */
    public static String created(String name, String text) {
        return patch(null, name, List.of(), lines(text));
    }

    private static String patch(@Nullable String oldName, String name, List<String> before, List<String> after) {
        Patch<String> changes = Patch.generate(before, after, LineChanges.between(before, after));
        List<String> rows = UnifiedDiffUtils.generateUnifiedDiff(oldName, "b/" + name, before, changes, CONTEXT);
        StringBuilder patch = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            boolean isHeader = i < FILE_HEADERS || row.startsWith("@@");
            patch.append(row).append(isHeader ? "\n" : row.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
        }
        return patch.toString();
    }

    private static List<String> lines(String text) {
        return LINE.matcher(text).results().map(MatchResult::group).toList();
    }
}
