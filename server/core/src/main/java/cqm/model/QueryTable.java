package cqm.model;

import cqm.model.table.ColumnBinder;
import cqm.model.table.TableLayout;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One table of a model, by name, with the queries that read from it.
 *
 * @param queries first the query that has the table's name, if there is one, and then those that say {@code using} it
 */
public record QueryTable(ObjectName name, List<ModelQuery> queries) {
    /** The table as a {@code CREATE TABLE} statement defines it; null if the table is only derived. */
    public @Nullable Table written(Catalog catalog) {
        Table table = catalog.find(Table.class, name);
        return table != null && owns(table) ? table : null;
    }

    /**
     * True if this is the written table of these queries. A table in another folder's model is not, even with the same
     * name.
     */
    public boolean owns(Table table) {
        Origin origin = table.origin();
        if (origin == null || !table.isWritten() || !name.mayBe(table.name())) {
            return false;
        }
        FileId file = origin.segment().file();
        return file.language() == Language.CQL
                || file.folder().equals(queries.get(0).origin().segment().file().folder());
    }

    /** The written table if there is one, and otherwise the derived one. Null if an error keeps it from being known. */
    public @Nullable TableLayout layout(Catalog catalog) {
        Table written = written(catalog);
        return written != null ? bind(written) : queries.get(0).derived();
    }

    /** The layouts of the given tables, leaving out those that an error keeps from being known. */
    public static List<TableLayout> layouts(List<QueryTable> homes, Catalog catalog) {
        return homes.stream()
                .map(home -> home.layout(catalog))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Works out what each column of the written table stores. Null if the table or its first query has an error. */
    public @Nullable TableLayout bind(Table written) {
        return written.isLent() || written.isPartial() || queries.get(0).derived() == null
                ? null
                : ColumnBinder.of(
                        written,
                        queries.stream()
                                .map(ModelQuery::derived)
                                .filter(Objects::nonNull)
                                .toList());
    }
}
