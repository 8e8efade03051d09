package cqm.diagram.view;

import cqm.syntax.source.Segment;
import org.jspecify.annotations.Nullable;

/**
 * What the data view is asked to show: the table or query of the statement at the cursor, or else the one that is named,
 * or else one that it chooses.
 *
 * @param name that of a model's query or of a table, which may have its keyspace before it
 */
public record DataViewFocus(
        @Nullable Segment cursor, @Nullable String name) {
    public static final DataViewFocus NONE = new DataViewFocus(null, null);
}
