package cqm.model;

import cqm.model.table.Binding;
import cqm.model.table.Layout;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.syntax.Origin;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table's name with the queries that belong to it.
 *
 * @param queries the query of that name first, if there is one; then those that use the table
 */
public record Home(ObjectName name, List<Query> queries) {
    /** The table that a statement creates for these queries; null if there is none. */
    public @Nullable Table written(Catalog catalog) {
        Table table = catalog.find(Table.class, name);
        return table != null && owns(table) ? table : null;
    }

    /** True if a statement creates the table, and not one of another folder's model. */
    public boolean owns(Table table) {
        Origin origin = table.origin();
        if (origin == null || !table.isWritten() || !name.mayBe(table.name())) {
            return false;
        }
        FileId file = origin.segment().file();
        return file.language() == Language.CQL
                || file.folder().equals(queries.get(0).origin().segment().file().folder());
    }

    /** The written table if there is one, and otherwise the derived one; null where a fault leaves it open. */
    public @Nullable Layout layout(Catalog catalog) {
        Table written = written(catalog);
        return written != null ? bind(written) : queries.get(0).derived();
    }

    /** The layouts of those that have one. */
    public static List<Layout> layouts(List<Home> homes, Catalog catalog) {
        return homes.stream()
                .map(home -> home.layout(catalog))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Matches the columns of a written table with paths; null where a fault leaves them open. */
    public @Nullable Layout bind(Table written) {
        return written.isLent() || written.isPartial() || queries.get(0).derived() == null
                ? null
                : Binding.of(
                        written,
                        queries.stream()
                                .map(Query::derived)
                                .filter(Objects::nonNull)
                                .toList());
    }
}
