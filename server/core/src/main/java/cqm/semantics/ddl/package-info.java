/** Decides whether Cassandra accepts a statement that changes the schema, and what the statement changes. */
@NullMarked
package cqm.semantics.ddl;

import org.jspecify.annotations.NullMarked;
