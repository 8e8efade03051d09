package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.query.ColumnValue;
import cqm.model.table.CopiedColumn;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links the models to the CQL: a query to its table, and an attribute to its columns. Make one for each request. */
public final class ModelBindings {
    private final Analysis analysis;

    /** One file of each model. */
    private final Collection<FileId> models;

    public ModelBindings(Analysis analysis) {
        this.analysis = analysis;
        Map<String, FileId> byFolder = new TreeMap<>();
        for (FileId file : analysis.files()) {
            if (file.language() == Language.CQM) {
                byFolder.putIfAbsent(file.folder().isEmpty() ? file.path() : file.folder(), file);
            }
        }
        this.models = byFolder.values();
    }

    /** Returns the matching symbols in the other language, such as a query's table or a column's member. */
    public List<Symbol> counterparts(Symbol symbol) {
        List<Symbol> found = new ArrayList<>();
        if (symbol instanceof Symbol.OfQuery of) {
            Stream.ofNullable(tableOf(of.query())).forEach(table -> found.add(new Symbol.OfTable(table)));
        } else if (symbol instanceof Symbol.OfTable of) {
            queriesOf(of.table()).forEach(query -> found.add(new Symbol.OfQuery(query)));
        } else if (symbol instanceof Symbol.OfMember of && of.member().origin() != null) {
            for (ServedTable served :
                    tablesOfModel(of.member().origin().segment().file())) {
                CopiedColumn.of(of.member(), List.of(served.layout()))
                        .forEach(copy ->
                                found.add(new Symbol.OfColumn(served.layout().table(), copy.column())));
            }
        } else if (symbol instanceof Symbol.OfColumn of) {
            for (ServedTable served : serving(of)) {
                if (served.layout().valueOf(of.column()) instanceof ColumnValue.OfPath value) {
                    found.add(new Symbol.OfMember(value.path().last()));
                }
            }
        }
        return found;
    }

    /** Returns the query's written table, or else its derived one, even if the query has an error. */
    public @Nullable Table tableOf(ModelQuery query) {
        Model model = analysis.model(query.origin().segment().file());
        QueryTable home = model.home(query.tableName().name());
        Table written = home == null ? null : home.written(catalog(home));
        return written != null ? written : model.derivedTable(query.tableName().name());
    }

    public List<ModelQuery> queriesOf(Table table) {
        return homes(table.name())
                .flatMap(home -> home.queries().stream())
                .filter(query -> isSame(tableOf(query), table))
                .toList();
    }

    /**
     * Returns the column's table with its queries, for each model that reads it. For a view, its base table counts too.
     */
    public List<ServedTable> serving(Symbol.OfColumn column) {
        Table table = column.table();
        return Stream.concat(Stream.of(table.name()), Stream.ofNullable(table.base()))
                .flatMap(this::homes)
                .flatMap(this::served)
                .filter(served -> {
                    Column same = served.layout().table().column(column.name());
                    return same != null
                            && new Symbol.OfColumn(served.layout().table(), same)
                                    .identity()
                                    .equals(column.identity());
                })
                .toList();
    }

    public List<ServedTable> tablesOfModel(FileId file) {
        return analysis.model(file).homes().stream().flatMap(this::served).toList();
    }

    private Stream<QueryTable> homes(ObjectName table) {
        return models.stream()
                .flatMap(file -> Stream.ofNullable(analysis.model(file).home(table.name())));
    }

    private Stream<ServedTable> served(QueryTable home) {
        return Stream.ofNullable(home.layout(catalog(home))).map(layout -> new ServedTable(layout, home.queries()));
    }

    private Catalog catalog(QueryTable home) {
        return analysis.context(home.queries().get(0).origin().segment()).finalCatalog();
    }

    private static boolean isSame(@Nullable Table one, Table other) {
        return one != null && Objects.equals(one.origin(), other.origin());
    }
}
