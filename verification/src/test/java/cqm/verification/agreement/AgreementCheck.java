package cqm.verification.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Problem;
import cqm.finding.RuleId;
import cqm.semantics.dml.StatementRuleId;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.semantics.types.TypeRuleId;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import cqm.verification.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Compares cqm's errors with the statements that Cassandra rejects, on generated scripts. {@code -Dcqm.seed} and
 * {@code -Dcqm.statements} choose another or a longer run; {@code -Dcqm.seed=random} takes a fresh seed.
 */
public final class AgreementCheck {
    /** Makes one script for an empty keyspace: a statement a line, without semicolons. */
    public interface Generator {
        List<String> script(Random random);
    }

    private static final Pattern CHANGES_SCHEMA = Pattern.compile("(?i)(CREATE|ALTER|DROP|USE) .*");
    private static final Pattern LIST_TOO_SHORT = Pattern.compile("List index \\d.*|.* a list which is null");
    private static final String FILE = "generated.cql";

    private final List<String> disagreements = new ArrayList<>();
    private int accepted;
    private int refused;
    private int crashed;
    private int undecided;

    private AgreementCheck() {}

    /** Fails if any statement has an error and is accepted, or has none and is refused. */
    public static void check(String name, int usualStatements, Generator generator) {
        String chosen = System.getProperty("cqm.seed", "1");
        long seed = chosen.equals("random") ? new Random().nextInt(1_000_000) : Long.parseLong(chosen);
        int wanted = Integer.getInteger("cqm.statements", usualStatements);
        Random random = new Random(seed);
        AgreementCheck run = new AgreementCheck();
        for (int number = 1; run.accepted + run.refused < wanted; number++) {
            run.compare(generator.script(random), name + "-" + seed + "-" + number);
        }
        System.out.printf(
                "%s, seed %d: %d accepted, %d refused, %d disagreements; %d more crashed Cassandra, and %d were refused"
                        + " for their bound values or the stored rows%n",
                name, seed, run.accepted, run.refused, run.disagreements.size(), run.crashed, run.undecided);
        assertThat(run.disagreements.isEmpty())
                .withFailMessage(() -> String.join("\n", run.disagreements))
                .isTrue();
    }

    private void compare(List<String> script, String name) {
        String text = String.join(";\n", script) + ";\n";
        Map<Integer, String> errors = new HashMap<>();
        Set<Integer> foreseen = new HashSet<>();
        for (Problem problem : TestProject.of(FILE, text).problems(FILE)) {
            int line = problem.file().lines().lineOf(problem.span().start());
            if (problem.finding().isError()) {
                errors.putIfAbsent(line, problem.finding().message());
            } else if (isRefusal(problem.finding().rule())) {
                foreseen.add(line);
            }
        }
        CassandraClient cassandra = CassandraClient.fresh();
        for (int line = 0; line < script.size(); line++) {
            String statement = script.get(line);
            Verdict outcome = cassandra.judge(statement);
            if (outcome instanceof Verdict.Refused refusal
                    && !errors.containsKey(line)
                    && (foreseen.contains(line)
                            || LIST_TOO_SHORT.matcher(refusal.message()).matches()
                            || cassandra.takesValues(statement))) {
                undecided++;
                continue;
            }
            boolean agrees = errors.containsKey(line) != (outcome instanceof Verdict.Accepted);
            if (outcome instanceof Verdict.Crashed) {
                crashed++;
            } else if (outcome instanceof Verdict.Refused) {
                refused++;
            } else {
                accepted++;
            }
            if (!agrees) {
                String story = keep(name, text) + ":" + (line + 1) + "\n  " + statement
                        + "\n  Cassandra: " + (outcome instanceof Verdict.Accepted ? "accepted" : outcome)
                        + "\n  cqm: " + errors.getOrDefault(line, "no error");
                if (outcome instanceof Verdict.Crashed) {
                    System.out.println(story);
                } else {
                    disagreements.add(story);
                }
                if (CHANGES_SCHEMA.matcher(statement).matches()) {
                    // Stop, since cqm and Cassandra now have different schemas.
                    return;
                }
            }
        }
    }

    /** True for the rules about what Cassandra rejects. They give warnings where that depends on more than the text. */
    private static boolean isRefusal(RuleId rule) {
        return rule instanceof TypeRuleId || rule instanceof RestrictionRuleId || rule instanceof StatementRuleId;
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
