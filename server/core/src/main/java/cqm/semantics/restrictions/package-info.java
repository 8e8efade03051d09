/** What a WHERE clause restricts, and how Cassandra would find those rows or why it would refuse to. */
@NullMarked
package cqm.semantics.restrictions;

import org.jspecify.annotations.NullMarked;
