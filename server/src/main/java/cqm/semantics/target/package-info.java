/** What the databases other than Cassandra 5.0 have and lack, and habits from SQL. */
@NullMarked
package cqm.semantics.target;

import org.jspecify.annotations.NullMarked;
