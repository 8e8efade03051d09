package cqm.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The model that a reader of docs/tutorial.md has after each of its steps. */
public final class Tutorial {
    public static final String FILE = "videos.cqm";

    private final String[] steps;

    public Tutorial() throws IOException {
        steps = Files.readString(Path.of("../docs/tutorial.md")).split("(?m)^## ", -1);
    }

    public String step(int number) {
        return steps[number];
    }

    /** The step's first block of code in this language. */
    public String code(int step, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(steps[step])
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** The rows of the step's table of findings, each as "warning partition-hot latest_videos". */
    public List<String> findings(int step) {
        return Pattern.compile("(?m)^\\| (warning|info|error) \\| \\[`(.*?)`].*? \\| `(\\w+)`")
                .matcher(steps[step])
                .results()
                .map(row -> row.group(1) + " " + row.group(2) + " " + row.group(3))
                .toList();
    }

    public String withQueries() {
        return code(1, "cqm") + "\n" + code(2, "cqm");
    }

    public String withTableAndWrite() {
        return TestProject.of(FILE, withQueries()).fixed(FILE, "Generate table videos_by_uploader") + "\n"
                + code(4, "cqm");
    }

    public String withFacts() {
        return withTableAndWrite().replace("entity Video", code(5, "cqm") + "entity Video");
    }

    public String withBucket() {
        return TestProject.of(FILE, withFacts()).fixed(FILE, "Add a time bucket");
    }

    public String finished() {
        return code(6, "cqm") + "\n" + withBucket();
    }
}
