package cqm.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Generates a project in one tool's style, with flawed migrations for which cqm offers fixes. It records which files
 * must not change, independently of the code under test.
 */
public final class RandomMigrations {
    public enum Style {
        FLYWAY,
        FLYWAY_WITH_UNDO,
        GOLANG_MIGRATE,
        GOOSE,
        DBMATE,
        PILLAR,
        LIQUIBASE,
        FOLDERS,
        NUMBERED
    }

    /** The statements about one table. The first creates it, and the others may come in any later migration. */
    private record Story(String table, String use, List<String> statements) {
        Story(String table, String use, String... statements) {
            this(table, use, List.of(statements));
        }
    }

    private static final List<Story> STORIES = List.of(
            new Story(
                    "readings",
                    "SELECT value FROM shop.readings WHERE sensor_id = ?;\n"
                            + "INSERT INTO shop.readings (sensor_id, taken_at, value) VALUES (?, ?, ?);",
                    "CREATE TABLE shop.readings (sensor_id uuid,  taken_at timestamp, value double,"
                            + " PRIMARY KEY (sensor_id, taken_at))",
                    "ALTER TABLE  shop.readings ADD unit text",
                    "CREATE INDEX  readings_unit ON shop.readings (unit) USING 'sai'",
                    "INSERT INTO  shop.readings (sensor_id, taken_at, value) VALUES (uuid(), '2024-01-01', 1)"),
            new Story(
                    "users",
                    "SELECT name FROM shop.users WHERE email = ?;\nSELECT email FROM shop.users WHERE id = ?;",
                    "CREATE TABLE shop.users (id uuid PRIMARY KEY,name text,email text) WITH gc_grace_seconds = 60",
                    "INSERT INTO  shop.users (id, name, email) VALUES (uuid(), 'a', 'b')"),
            new Story(
                    "comments",
                    "SELECT body FROM shop.comments WHERE post_id = ?;",
                    "CREATE TABLE shop.comments (post_id uuid,created_at timestamp, comment_id uuid, body text,"
                            + " PRIMARY KEY (post_id, created_at))",
                    "ALTER TABLE  shop.comments WITH compaction = {'class': 'TimeWindowCompactionStrategy'}"),
            new Story(
                    "boats",
                    "SELECT name FROM shop.boats WHERE id = ?;",
                    "CREATE TABLE shop.boats (id int PRIMARY KEY,name text)",
                    "CREATE CUSTOM INDEX  ON shop.boats (name) USING 'org.apache.cassandra.index.sasi.SASIIndex'"));

    /** Statements that Cassandra refuses, and that have a safe fix. */
    private static final List<String> SLIPS = List.of(
            "CREATE TABLE  shop.tags (id int PRIMARY KEY, sets list<set<int>>)",
            "CREATE TABLE  shop.notes (id int PRIMARY KEY, body text NOT NULL)");

    public final Map<String, String> files = new LinkedHashMap<>();
    /** The files that have a successor. */
    public final Set<String> history = new TreeSet<>();
    /** The files of the last migration. */
    public final Set<String> newest = new TreeSet<>();
    /** What the migrations run, in order. */
    public final List<String> statements = new ArrayList<>();

    public RandomMigrations(Style style, long seed, boolean withSlips) {
        Random random = new Random(seed * 7919 + List.of(Style.values()).indexOf(style));
        List<List<String>> pending = new ArrayList<>();
        StringBuilder queries = new StringBuilder();
        List<Story> stories = new ArrayList<>(STORIES);
        Collections.shuffle(stories, random);
        for (Story story : stories.subList(0, 2 + random.nextInt(3))) {
            pending.add(new ArrayList<>(story.statements.subList(0, 1 + random.nextInt(story.statements.size()))));
            queries.append(story.use).append('\n');
        }
        if (withSlips) {
            pending.add(new ArrayList<>(SLIPS));
        }
        // The versions pass from one digit to two, where the order of the names is not that of the numbers.
        for (int version = 8; !pending.isEmpty(); version++) {
            List<String> next = pending.get(random.nextInt(pending.size()));
            statements.add(next.remove(0));
            pending.removeIf(List::isEmpty);
            history.addAll(newest);
            newest.clear();
            write(style, version, statements.get(statements.size() - 1));
        }
        files.put("queries.cql", queries.toString());
    }

    public String[] namesAndTexts() {
        return files.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new);
    }

    private void write(Style style, int version, String up) {
        String down = "DROP TABLE  IF EXISTS shop." + STORIES.get(version % STORIES.size()).table + ";\n";
        switch (style) {
            case FLYWAY -> add("V" + version + "__step.cql", up + ";\n");
            case FLYWAY_WITH_UNDO -> {
                add("V1_" + version + "__step.cql", up + ";\n");
                add("U1_" + version + "__step.cql", down);
            }
            case GOLANG_MIGRATE -> {
                add(version + "_step.up.cql", up + ";\n");
                add(version + "_step.down.cql", down);
            }
            case GOOSE -> add(version + "_step.cql", "-- +goose Up\n" + up + ";\n-- +goose Down\n" + down);
            case DBMATE ->
                add(20240101000040L + version + "_step.cql", "-- migrate:up\n" + up + ";\n-- migrate:down\n" + down);
            case PILLAR ->
                add(
                        (char) ('z' - version) + "_step.cql",
                        "-- description: a step\n-- authoredAt: " + version + "\n-- up:\n" + up + "\n-- down:\n"
                                + down);
            case LIQUIBASE ->
                add(version + "-step.cql", "--liquibase formatted cql\n--changeset app:" + version + "\n" + up + ";\n");
            case FOLDERS -> add("v1." + version + "/step.cql", up + ";\n");
            case NUMBERED -> add(version + "_add_thumbs_down.cql", up + ";\n");
        }
    }

    private void add(String name, String text) {
        files.put("db/" + name, text);
        newest.add("db/" + name);
    }
}
