package cqm.verification.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Problem;
import cqm.testing.Project;
import cqm.verification.Cassandra;
import cqm.verification.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Holds cqm's errors against Cassandra's refusals on generated scripts. {@code -Dcqm.seed} and
 * {@code -Dcqm.statements} choose another or a longer run; {@code -Dcqm.seed=random} takes a fresh seed.
 */
public final class Agreement {
    /** Makes one script for an empty keyspace: a statement a line, without semicolons. */
    public interface Generator {
        List<String> script(Random random);
    }

    private static final Pattern CHANGES_SCHEMA = Pattern.compile("(?i)(CREATE|ALTER|DROP|USE) .*");
    private static final String FILE = "generated.cql";

    private final List<String> disagreements = new ArrayList<>();
    private int accepted;
    private int refused;
    private int crashed;

    private Agreement() {}

    /** Fails if any statement has an error and is accepted, or has none and is refused. */
    public static void check(String name, int usualStatements, Generator generator) {
        String chosen = System.getProperty("cqm.seed", "1");
        long seed = chosen.equals("random") ? new Random().nextInt(1_000_000) : Long.parseLong(chosen);
        int wanted = Integer.getInteger("cqm.statements", usualStatements);
        Random random = new Random(seed);
        Agreement run = new Agreement();
        for (int number = 1; run.accepted + run.refused < wanted; number++) {
            run.compare(generator.script(random), name + "-" + seed + "-" + number);
        }
        System.out.printf(
                "%s, seed %d: %d accepted, %d refused, %d disagreements; %d more crashed Cassandra%n",
                name, seed, run.accepted, run.refused, run.disagreements.size(), run.crashed);
        assertThat(run.disagreements.isEmpty())
                .withFailMessage(() -> String.join("\n", run.disagreements))
                .isTrue();
    }

    private void compare(List<String> script, String name) {
        String text = String.join(";\n", script) + ";\n";
        Map<Integer, String> errors = new HashMap<>();
        for (Problem problem : Project.of(FILE, text).problems(FILE)) {
            if (problem.finding().isError()) {
                errors.putIfAbsent(
                        problem.file().lines().lineOf(problem.span().start()),
                        problem.finding().message());
            }
        }
        Cassandra cassandra = Cassandra.fresh();
        for (int line = 0; line < script.size(); line++) {
            String statement = script.get(line);
            Outcome outcome = cassandra.judge(statement);
            boolean agrees = errors.containsKey(line) != (outcome instanceof Outcome.Accepted);
            if (outcome instanceof Outcome.Crashed) {
                crashed++;
            } else if (outcome instanceof Outcome.Refused) {
                refused++;
            } else {
                accepted++;
            }
            if (!agrees) {
                String story = keep(name, text) + ":" + (line + 1) + "\n  " + statement
                        + "\n  Cassandra: " + (outcome instanceof Outcome.Accepted ? "accepted" : outcome)
                        + "\n  cqm: " + errors.getOrDefault(line, "no error");
                if (outcome instanceof Outcome.Crashed) {
                    System.out.println(story);
                } else {
                    disagreements.add(story);
                }
                if (CHANGES_SCHEMA.matcher(statement).matches()) {
                    // From here on, the two have different schemas.
                    return;
                }
            }
        }
    }

    private static Path keep(String name, String script) {
        try {
            return Files.writeString(
                    Files.createDirectories(Path.of("target", "disagreements")).resolve(name + ".cql"), script);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
