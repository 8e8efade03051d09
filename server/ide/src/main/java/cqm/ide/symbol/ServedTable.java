package cqm.ide.symbol;

import cqm.model.ModelQuery;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.QueryBody;
import java.util.List;
import java.util.stream.Stream;

/** A table, written or derived, with the model's queries that it serves. */
public record ServedTable(TableLayout layout, List<ModelQuery> queries) {
    /** The names after {@code AS}. */
    public static List<Name> aliases(Declaration.Query query) {
        QueryBody body = query.body();
        return body == null
                ? List.of()
                : body.selection().stream()
                        .flatMap(item -> Stream.ofNullable(
                                item instanceof QueryBody.Selected one
                                        ? one.alias()
                                        : item instanceof QueryBody.Aggregate total ? total.alias() : null))
                        .toList();
    }

    /** True if a query gives the column its name with {@code AS}. */
    public boolean isAliased(Column column) {
        return queries.stream()
                .flatMap(query -> aliases(query.declaration()).stream())
                .anyMatch(alias -> alias.value().equals(column.name()));
    }
}
