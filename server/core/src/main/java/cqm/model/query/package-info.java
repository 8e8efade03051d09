/** A model's queries with their names resolved: which rows they ask for, and what they search and sort by. */
@NullMarked
package cqm.model.query;

import org.jspecify.annotations.NullMarked;
