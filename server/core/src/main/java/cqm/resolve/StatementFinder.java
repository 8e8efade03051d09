package cqm.resolve;

import cqm.schema.Table;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import java.util.List;

/** Finds the statements about a table in all the files that the file {@code asking} has in view. */
public interface StatementFinder {
    /** The reads and writes whose table name leads to this definition, not to another file's of the same name. */
    List<Segment> usesOf(Table table, FileId asking);

    /** The {@code CREATE INDEX} and {@code CREATE MATERIALIZED VIEW} statements on a table of this name. */
    List<Segment> builtOn(Table table, FileId asking);

    /** The {@code CREATE TABLE} statements whose comment says that they make a copy of a table of this name. */
    List<Segment> copiesOf(Table table, FileId asking);

    /** The queries, of any model, whose written table is this one. */
    List<Segment> queriesOf(Table table, FileId asking);
}
