package cqm.diagram.view;

import cqm.syntax.source.Segment;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the table for the data view, which is the diagram of a table with sample rows. It is the table or query at
 * the cursor, or else the one that is named, or else a default.
 *
 * @param name the name of a model's query or of a table; a table's name may have its keyspace before it
 */
public record DataViewFocus(
        @Nullable Segment cursor, @Nullable String name) {
    public static final DataViewFocus NONE = new DataViewFocus(null, null);
}
