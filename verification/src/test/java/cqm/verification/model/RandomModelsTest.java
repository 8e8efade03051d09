package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.Query;
import cqm.model.write.Step;
import cqm.model.write.WriteScript;
import cqm.testing.Project;
import cqm.verification.Cassandra;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * For random models, queries and data: after the generated writes, each generated {@code SELECT} returns what the query
 * means. {@code -Dmodels=1000} runs more, and {@code -DfirstModel=N} starts at another seed.
 */
class RandomModelsTest {
    private static final String FILE = "random.cqm";
    private static final int QUERIES = 4;
    private static final int WRITES = 100;
    private static final int FIRST_INSERTS = 35;

    private static long writes;
    private static long rows;

    static IntStream seeds() {
        int first = Integer.getInteger("firstModel", 0);
        return IntStream.range(first, first + Integer.getInteger("models", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void tablesStayTrueToTheModel(int seed) {
        Random random = new Random(new java.util.SplittableRandom(seed).nextLong());
        List<Kind> kinds = RandomKinds.of(random);
        String types = kinds.stream().map(Kind::text).collect(Collectors.joining());
        List<Question> questions = questions(kinds, types, random);
        List<Deed> deeds = Deed.all(kinds, random);
        String design = types + questions.stream().map(Question::text).collect(Collectors.joining());
        String text = design + deeds.stream().map(Deed::text).collect(Collectors.joining());
        Generated generated = Generated.of(Project.of(FILE, text), FILE);
        generated.assertPassesCheck();
        Cassandra cassandra = Cassandra.fresh();
        cassandra.runScript(generated.schema());
        List<Reader> readers = questions.stream()
                .map(question -> new Reader(cassandra, question, generated.read(question.name())))
                .toList();
        Map<Deed, List<Step>> steps =
                deeds.stream().collect(Collectors.toMap(deed -> deed, deed -> generated.steps(deed.name())));
        List<Deed> inserts =
                deeds.stream().filter(deed -> deed.verb().equals("INSERT")).toList();
        World world = new World(Map.of());
        for (int turn = 0; turn < WRITES; turn++) {
            Deed deed = Samples.pick(turn < FIRST_INSERTS || random.nextInt(5) == 0 ? inserts : deeds, random);
            Deed.Effect effect = deed.perform(world, random);
            if (effect == null || !effect.after().isValid(kinds)) {
                continue;
            }
            try {
                new Writer(cassandra, world, effect).run(steps.get(deed));
                for (Reader reader : turn >= FIRST_INSERTS ? readers : List.<Reader>of()) {
                    // Searching for the values from before the write finds any rows that should have been deleted.
                    rows += reader.compare(effect.after(), effect.after(), random)
                            + reader.compare(effect.after(), world, random);
                }
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "Seed " + seed + ": " + failure.getMessage() + "\nafter " + deed.text()
                                + WriteScript.print(steps.get(deed)) + "in\n" + design,
                        failure);
            }
            world = effect.after();
            writes++;
        }
    }

    /** Generates queries. One may be rejected only for a reason that random choices can cause. */
    private static List<Question> questions(List<Kind> kinds, String types, Random random) {
        RandomQuestions maker = new RandomQuestions(kinds, random);
        List<Question> questions = new ArrayList<>();
        while (questions.size() < QUERIES) {
            Question question = maker.next("q" + questions.size());
            Query query = Project.of(FILE, types + question.text())
                    .analysis()
                    .model(Project.id(FILE))
                    .query(question.name());
            if (query.bound() != null) {
                questions.add(question);
            } else {
                assertThat(query.fault()).as(types + question.text()).isNotNull();
                assertThat(query.fault().message())
                        .as(types + question.text())
                        .containsAnyOf("already searched", "already determines", "both be the column");
            }
        }
        return questions;
    }

    @AfterAll
    static void comparedSomething() {
        System.out.println("Random models: " + writes + " writes, " + rows + " rows compared");
        assertThat(rows).isGreaterThan(writes);
    }
}
