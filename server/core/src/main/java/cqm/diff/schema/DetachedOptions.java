package cqm.diff.schema;

import cqm.diff.options.OptionComparison;
import cqm.print.ExprPrinter;
import cqm.schema.Keyspace;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Expr;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies the {@code WITH} options of a table or keyspace out of their statements, so that {@code cqm diff} can compare
 * and print them.
 */
final class DetachedOptions {
    private DetachedOptions() {}

    /**
     * Returns the object with self-contained options. {@code before} is its version before the statement; null if it is
     * new.
     */
    static SchemaObject from(Segment statement, SchemaObject object, @Nullable SchemaObject before) {
        ExprPrinter values = new ExprPrinter(statement.text());
        if (object instanceof Keyspace keyspace) {
            return new Keyspace(keyspace.name(), values.detach(keyspace.options()), false, keyspace.origin());
        }
        if (!(object instanceof Table table)) {
            return object;
        }
        Map<String, Expr> options = values.detach(table.options());
        if (before instanceof Table old) {
            OptionComparison.keepBloomFilter(old.options(), options);
        }
        return table.withOptions(options);
    }
}
