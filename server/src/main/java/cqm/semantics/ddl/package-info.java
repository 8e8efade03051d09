/** Schema transitions: whether Cassandra accepts a DDL statement, and what it changes. */
@NullMarked
package cqm.semantics.ddl;

import org.jspecify.annotations.NullMarked;
