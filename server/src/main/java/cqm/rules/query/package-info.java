/** Queries that do not name their partition, and the ways to make them. */
@NullMarked
package cqm.rules.query;

import org.jspecify.annotations.NullMarked;
