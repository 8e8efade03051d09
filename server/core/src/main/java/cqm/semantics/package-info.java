/** What Cassandra accepts: names, types, restrictions and schema transitions. */
@NullMarked
package cqm.semantics;

import org.jspecify.annotations.NullMarked;
