/** A small table in memory that orders, merges and searches rows as Cassandra does. */
@NullMarked
package cqm.diagram.sample.store;

import org.jspecify.annotations.NullMarked;
