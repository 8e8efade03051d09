package cqm.diagram.sample;

import cqm.model.ModelQuery;
import cqm.model.query.ColumnValue;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.parse.SourceFile;
import cqm.schema.Column;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The query whose result the data view highlights, as the {@code SELECT} that the application runs.
 *
 * @param text the text that the statement was read from
 * @param repeatedFor the columns for each of whose values the statement is run once, with how many values that is
 * @param origin where the query is written
 */
public record SampleQuery(Dml.Select select, String text, Map<Column, Integer> repeatedFor, Origin origin) {
    /** How many values the application is taken to list after a model's {@code IN ?}. */
    private static final int LISTED = 2;

    /** Null if the statement is not a {@code SELECT}. */
    public static @Nullable SampleQuery of(Segment segment) {
        return segment.statement() instanceof Dml.Select select
                ? new SampleQuery(
                        select,
                        segment.text(),
                        Map.of(),
                        new Origin(segment, select.table().span()))
                : null;
    }

    /** Null if the query has a fault, or the table has none of the columns that it searches by. */
    public static @Nullable SampleQuery of(ModelQuery query, TableLayout layout) {
        QuerySelect read = query.read(layout);
        if (read == null) {
            return null;
        }
        String text = read.cql(layout.table().name().keyspace());
        Segment segment =
                SourceFile.parse(new FileId("", Language.CQL), text).segments().get(0);
        Map<Column, Integer> repeatedFor = new HashMap<>();
        for (Column column : read.repeatedFor()) {
            ColumnValue value = layout.valueOf(column);
            repeatedFor.put(column, value != null && value.isBucket() ? Integer.MAX_VALUE : LISTED);
        }
        return segment.statement() instanceof Dml.Select select
                ? new SampleQuery(select, segment.text(), repeatedFor, query.origin())
                : null;
    }

    /** The statement on one line. */
    public String cql() {
        return select.span().in(text).replaceAll("\\s*\\R\\s*", " ");
    }
}
