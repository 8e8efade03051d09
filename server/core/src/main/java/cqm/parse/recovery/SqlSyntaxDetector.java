package cqm.parse.recovery;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises SQL syntax from the token at which CQL parsing failed, and says what to write instead.
 *
 * @param words matches the statement's first token, the last two that parsed, and the one that failed
 */
record SqlSyntaxDetector(Pattern words, String help) {
    private static final List<SqlSyntaxDetector> ALL = List.of(
            of("select select top \\d+", "CQL has no TOP: end the query with LIMIT."),
            of("select .+ case when", "CQL has no CASE: select the columns, and choose in the application."),
            of("select \\( distinct \\w+", "DISTINCT only follows SELECT. Count distinct values in the application."),
            of(
                    "insert (into|\\.) .+ values",
                    "In CQL an INSERT names its columns: INSERT INTO t (a, b) VALUES (1, 2)."),
            of(
                    "insert .+[\\w)] select",
                    "No statement copies rows. Read and write them in the application, or with a bulk loader."),
            of(
                    "insert .+ \\) on",
                    "An INSERT overwrites any row with the same key. To keep the old row, end with IF NOT EXISTS."),
            of("(upsert|replace|merge) +\\w+", "Use INSERT or UPDATE: each creates the row or overwrites it."),
            of("(insert|update|delete) .+ returning", "A write returns no values. Read them with a SELECT."),
            of(
                    "begin +begin transaction|(commit|rollback) +\\w+",
                    "CQL has no transactions. Group writes with BEGIN BATCH, and guard them with IF."),
            of(
                    "create +create unique",
                    "No index is unique in Cassandra. Make the value a table's primary key, and insert with IF NOT EXISTS."),
            of("alter .+ rename to", "A table cannot be renamed. Create a new one, and copy the rows."),
            of(
                    "alter (table|\\.) .+ (modify|change)",
                    "A column's type cannot be changed. Add a new column, and copy the values over."),
            of(
                    "drop .+ cascade",
                    "CQL has no CASCADE. Dropping a table drops its indexes, but you must drop its views first."));

    private static SqlSyntaxDetector of(String words, String help) {
        return new SqlSyntaxDetector(Pattern.compile(words, Pattern.CASE_INSENSITIVE), help);
    }

    static @Nullable String helpFor(ParseFailure failure) {
        String words = IntStream.of(0, failure.at - 2, failure.at - 1, failure.at)
                .mapToObj(failure::text)
                .collect(Collectors.joining(" "));
        return ALL.stream()
                .filter(reflex -> reflex.words.matcher(words).matches())
                .map(SqlSyntaxDetector::help)
                .findFirst()
                .orElse(null);
    }
}
