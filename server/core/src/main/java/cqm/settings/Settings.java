package cqm.settings;

import java.util.Map;

/**
 * The settings from {@code cqm.json} that apply to a file.
 *
 * @param keyspace the keyspace of scripts that name none; empty if it is not known
 * @param schema the files that hold the schema; if empty, every file may
 * @param severities by rule id: a severity's label, or {@code off}
 */
public record Settings(
        Target target, String keyspace, Limits limits, Globs schema, Globs exclude, Map<String, String> severities) {
    public static final Settings DEFAULT =
            new Settings(Target.CASSANDRA_5_0, "", Limits.DEFAULT, Globs.NONE, Globs.NONE, Map.of());
}
