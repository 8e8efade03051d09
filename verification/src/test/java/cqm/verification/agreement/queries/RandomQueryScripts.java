package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Generates scripts of a schema followed by queries and writes on it, mostly valid or with one mistake. */
public final class RandomQueryScripts {
    private static final int TABLES = 6;
    private static final int READS = 60;
    private static final int WRITES = 45;

    private RandomQueryScripts() {}

    /**
     * The statements, without semicolons. The reads come first, so that stored rows cannot affect whether they are
     * accepted.
     */
    public static List<String> generate(Random random) {
        RandomChoices dice = new RandomChoices(random);
        List<String> script = new ArrayList<>(List.of(
                "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
                "USE ks",
                "CREATE TYPE place (city text, \"Zip\" int, tags frozen<set<text>>)",
                function("twice(x int)", "int", "x * 2"),
                function("twice(x text)", "text", "x + x"),
                function("size_of(x list<int>)", "int", "x.size()"),
                function("same(x list<int>)", "list<int>", "x"),
                function("town(x place)", "text", "x.getString(0)"),
                function("plus(x int, y int)", "int", "x + y"),
                "CREATE AGGREGATE total(int) SFUNC plus STYPE int INITCOND 0"));
        List<RandomTable> tables = new ArrayList<>();
        for (int i = 0; i < TABLES; i++) {
            tables.add(RandomTable.any(dice, "t" + i));
            script.addAll(tables.get(i).definitions(dice));
        }
        RandomTable view = tables.get(0).view(dice);
        boolean hasView = !tables.get(0).counts() && !tables.get(0).compact();
        if (hasView) {
            script.add(view.viewDefinition(tables.get(0)));
        }
        for (int i = 0; i < TABLES * READS; i++) {
            script.add(
                    new RandomSelects(dice, new RandomTerms(dice), hasView && dice.chance(3) ? view : dice.pick(tables))
                            .next());
        }
        for (int i = 0; i < TABLES * WRITES; i++) {
            script.add(
                    new RandomWrites(dice, new RandomTerms(dice), hasView && dice.chance(1) ? view : dice.pick(tables))
                            .next(dice.pick(tables)));
        }
        script.add("TRUNCATE " + (hasView && dice.chance(50) ? view : dice.pick(tables)).name());
        return script;
    }

    private static String function(String signature, String returns, String result) {
        return "CREATE FUNCTION " + signature + " RETURNS NULL ON NULL INPUT RETURNS " + returns
                + " LANGUAGE java AS 'return " + result + ";'";
    }
}
