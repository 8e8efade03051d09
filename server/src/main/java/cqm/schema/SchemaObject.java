package cqm.schema;

import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Origin;
import org.jspecify.annotations.Nullable;

/** Something that DDL creates. Objects refer to each other by name, so that changing one leaves the others equal. */
public interface SchemaObject {
    ObjectName name();

    /** Its name in the statement that created it; null for what is built in. */
    @Nullable
    Origin origin();

    /** True if a statement creates it. */
    default boolean isWritten() {
        Origin origin = origin();
        return origin != null && origin.segment().statement() instanceof Ddl;
    }

    /** True if a model's query implies it, and no statement creates it. */
    default boolean isDerived() {
        Origin origin = origin();
        return origin != null && origin.segment().statement() instanceof Declaration;
    }

    /** True if the statement that creates it is refused. Queries and the editor see it all the same; DDL does not. */
    default boolean isLent() {
        return false;
    }
}
