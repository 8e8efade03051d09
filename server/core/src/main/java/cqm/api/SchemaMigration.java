package cqm.api;

import java.util.List;

/**
 * The result of {@link Cqm#diff}. Both scripts are empty if the schemas are the same.
 *
 * @param script the CQL that turns the old schema into the new, with all that can lose or expose data commented out
 * @param scriptWithDrops the same with those statements left in, as {@code --allow-drop} prints it
 * @param uncomparedTables the tables whose filters, buckets and shards were not compared, since the old schema has no
 *     record of them
 */
public record SchemaMigration(String script, String scriptWithDrops, List<String> uncomparedTables) {}
