/** Whether Cassandra accepts a statement that reads or writes rows. */
@NullMarked
package cqm.semantics.dml;

import org.jspecify.annotations.NullMarked;
