package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.ModelQuery;
import cqm.model.write.WriteScript;
import cqm.model.write.WriteStep;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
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
        List<ReferenceEntity> kinds = RandomEntities.of(random);
        String types = kinds.stream().map(ReferenceEntity::text).collect(Collectors.joining());
        List<ReferenceQuery> questions = questions(kinds, types, random);
        List<ReferenceWrite> deeds = ReferenceWrite.all(kinds, random);
        String design = types + questions.stream().map(ReferenceQuery::text).collect(Collectors.joining());
        String text = design + deeds.stream().map(ReferenceWrite::text).collect(Collectors.joining());
        GeneratedCql generated = GeneratedCql.of(TestProject.of(FILE, text), FILE);
        generated.assertPassesCheck();
        CassandraClient cassandra = CassandraClient.fresh();
        cassandra.runScript(generated.schema());
        List<QueryRunner> readers = questions.stream()
                .map(question -> new QueryRunner(cassandra, question, generated.read(question.name())))
                .toList();
        Map<ReferenceWrite, List<WriteStep>> steps =
                deeds.stream().collect(Collectors.toMap(deed -> deed, deed -> generated.steps(deed.name())));
        List<ReferenceWrite> inserts =
                deeds.stream().filter(deed -> deed.verb().equals("INSERT")).toList();
        ReferenceDatabase world = new ReferenceDatabase(Map.of());
        for (int turn = 0; turn < WRITES; turn++) {
            ReferenceWrite deed =
                    SampleValues.pick(turn < FIRST_INSERTS || random.nextInt(5) == 0 ? inserts : deeds, random);
            ReferenceWrite.Effect effect = deed.perform(world, random);
            if (effect == null || !effect.after().isValid(kinds)) {
                continue;
            }
            try {
                new WriteRunner(cassandra, world, effect).run(steps.get(deed));
                for (QueryRunner reader : turn >= FIRST_INSERTS ? readers : List.<QueryRunner>of()) {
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
    private static List<ReferenceQuery> questions(List<ReferenceEntity> kinds, String types, Random random) {
        RandomQueries maker = new RandomQueries(kinds, random);
        List<ReferenceQuery> questions = new ArrayList<>();
        while (questions.size() < QUERIES) {
            ReferenceQuery question = maker.next("q" + questions.size());
            ModelQuery query = TestProject.of(FILE, types + question.text())
                    .analysis()
                    .model(TestProject.id(FILE))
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
