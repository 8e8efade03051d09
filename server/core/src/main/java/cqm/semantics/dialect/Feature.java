package cqm.semantics.dialect;

import static cqm.semantics.dialect.Support.BEFORE_4;
import static cqm.semantics.dialect.Support.BEFORE_5;
import static cqm.semantics.dialect.Support.CASSANDRA;
import static cqm.semantics.dialect.Support.KEYSPACES;
import static cqm.semantics.dialect.Support.SCYLLA;
import static cqm.semantics.dialect.Support.SINCE_4;
import static cqm.semantics.dialect.Support.SINCE_5;
import static cqm.semantics.dialect.Support.VENDORS;

import cqm.finding.Finding;
import cqm.settings.Target;
import cqm.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The features that some targets have and others lack. Another vendor's database is assumed to have a Cassandra feature
 * unless its documentation says otherwise.
 */
public enum Feature {
    VECTORS("vectors", SINCE_5.and(SCYLLA)),
    MASKS("column masks", SINCE_5),
    SAI("storage-attached indexes", SINCE_5.and(SCYLLA)),
    SASI("SASI indexes", CASSANDRA),
    INDEX_USING("USING on an index that is not CUSTOM", SINCE_5.and(SCYLLA)),
    ARITHMETIC("arithmetic on values", SINCE_4.and(VENDORS)),
    SELECTED_ELEMENTS("selecting a part of a collection", SINCE_4.and(VENDORS)),
    GROUP_BY_FUNCTION("GROUP BY on a function", SINCE_4.and(VENDORS)),
    CONTAINS_IN_CONDITIONS("CONTAINS after IF", SINCE_4.and(VENDORS)),
    CONDITIONAL_ALTER("IF EXISTS and IF NOT EXISTS in ALTER", SINCE_4.and(VENDORS)),
    JAVASCRIPT("functions in JavaScript", BEFORE_5),
    LUA("functions in Lua or WebAssembly", SCYLLA),
    INDEXES("secondary indexes", CASSANDRA.and(SCYLLA)),
    VIEWS("materialized views", CASSANDRA.and(SCYLLA)),
    ROUTINES("user-defined functions and aggregates", CASSANDRA.and(SCYLLA)),
    ALTER_TYPE("ALTER TYPE", CASSANDRA.and(SCYLLA)),
    TRUNCATE("TRUNCATE", CASSANDRA.and(SCYLLA)),
    BYPASS_CACHE("BYPASS CACHE", SCYLLA),
    USING_TIMEOUT("USING TIMEOUT", SCYLLA),
    LOCAL_INDEX("local indexes", SCYLLA),
    SERVICE_LEVELS("service levels", SCYLLA),
    PRUNE_VIEW("PRUNE MATERIALIZED VIEW", SCYLLA),
    NOT_IN("NOT IN", SCYLLA),
    IS_NULL("IS NULL", SCYLLA),
    RESTORE_TABLE("RESTORE TABLE", KEYSPACES),
    TAGS("tags", KEYSPACES),

    // Using these features depends on the schema, so the rules that they affect test for them directly.
    TIMES_OF_PARTS("`writetime` and `ttl` of what is not frozen", SINCE_5.and(VENDORS)),
    LONG_TABLE_NAMES("table names over 48 characters", SINCE_4.and(SCYLLA)),
    DEFAULT_REPLICATION("keyspaces without `replication`", SCYLLA),
    GROWING_COMPACT_TABLES("new columns in compact tables", BEFORE_4.and(SCYLLA)),
    FIXED_PARTITION_KEY_TYPES("a ban on new fields in a partition key's type", SINCE_4),
    VIEW_KEYS_SELECTED("the strict form of a view's key", SINCE_4),
    LIKE_BY_FILTERING("LIKE without an index", SCYLLA),
    CHECKS_OF_SKIPPED_OPTIONS("checks of the options of a statement that IF EXISTS skips", SINCE_5),

    // These features decide what cqm generates or advises.
    SNAKE_CASE_FUNCTIONS("underscores in the names of functions", SINCE_5),
    COMPACTION("a choice of compaction strategy", CASSANDRA.and(SCYLLA)),
    UNIFIED_COMPACTION("UnifiedCompactionStrategy", SINCE_5),
    REPLICATION("a choice of replication", CASSANDRA.and(SCYLLA)),
    EXPERIMENTAL_VIEWS("materialized views as an experiment", CASSANDRA),

    // cqm's lists of built-in names come from these versions, so only there is an unlisted name certainly wrong.
    KNOWN_FUNCTIONS("exactly the built-in functions that cqm lists", SINCE_5.before(5, 1)),
    KNOWN_SYSTEM_TABLES("exactly the system tables that cqm lists", SINCE_5.before(5, 1));

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // Support is immutable.
    private final Support support;

    Feature(String description, Support support) {
        this.description = description;
        this.support = support;
    }

    public Support support() {
        return support;
    }

    public boolean isIn(Target target) {
        return support.includes(target);
    }

    /** Returns the feature for functions in this language, or null for Java and for a language that no target runs. */
    public static @Nullable Feature ofLanguage(String language) {
        return switch (language.toLowerCase(Locale.ROOT)) {
            case "javascript" -> JAVASCRIPT;
            case "lua", "wasm" -> LUA;
            default -> null;
        };
    }

    public Finding lacking(Span span, Target target) {
        return support.lacking(DialectRuleId.UNSUPPORTED_BY_TARGET, span, description, target);
    }
}
