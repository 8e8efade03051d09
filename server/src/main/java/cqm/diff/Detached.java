package cqm.diff;

import cqm.print.ExprPrinter;
import cqm.schema.Column;
import cqm.schema.Keyspace;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.syntax.Ddl;
import cqm.syntax.Expr;
import cqm.syntax.Segment;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an object's options and masks stand alone, so that they can be compared and printed without their statements. */
final class Detached {
    private final String source;

    private Detached(String source) {
        this.source = source;
    }

    /** {@code before} is the object that the statement changed; null for one that it created. */
    static SchemaObject from(Segment statement, SchemaObject object, @Nullable SchemaObject before) {
        Detached detached = new Detached(statement.text());
        if (object instanceof Keyspace keyspace) {
            return new Keyspace(keyspace.name(), detached.options(keyspace.options()), false, keyspace.origin());
        }
        if (!(object instanceof Table table)) {
            return object;
        }
        Map<String, Expr> options = detached.options(table.options());
        if (before instanceof Table old) {
            Options.keepBloomFilter(old.options(), options);
        }
        return table.withOptions(options)
                .withColumns(
                        table.columns().values().stream().map(detached::column).toList());
    }

    private Column column(Column column) {
        Ddl.Mask mask = column.mask();
        return mask == null
                ? column
                : column.withMask(new Ddl.Mask(
                        mask.function(),
                        mask.arguments().stream().map(this::value).toList(),
                        mask.span()));
    }

    private Map<String, Expr> options(Map<String, Expr> options) {
        Map<String, Expr> detached = new LinkedHashMap<>();
        options.forEach((name, value) -> detached.put(name, value(value)));
        return detached;
    }

    /** A placeholder or a computed value becomes a literal that is printed without quotes. */
    private Expr value(Expr value) {
        if (value instanceof Expr.MapOf map) {
            return new Expr.MapOf(
                    map.entries().stream()
                            .map(entry -> new Expr.MapOf.Entry(value(entry.key()), value(entry.value())))
                            .toList(),
                    map.span());
        }
        return value instanceof Expr.Literal ? value : Options.bare(new ExprPrinter(source).print(value));
    }
}
