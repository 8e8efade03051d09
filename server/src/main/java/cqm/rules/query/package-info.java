/** Finds queries that lack a partition key, and fixes them with a condition, an index or another table. */
@NullMarked
package cqm.rules.query;

import org.jspecify.annotations.NullMarked;
