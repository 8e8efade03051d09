package cqm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs git, for the tests that compare cqm's behaviour with git's. */
public final class Git {
    private Git() {}

    /** Runs git in the folder and returns its output. The test fails if git does. */
    public static String in(Path folder, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of("git", "-c", "core.autocrlf=false"), Stream.of(arguments))
                        .toList());
        // In a git hook, these would point at the repository that is being committed to.
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process git =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String out = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(git.waitFor()).as(out).isZero();
        return out;
    }
}
