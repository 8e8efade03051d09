/** Rules about a model's queries and their tables. */
@NullMarked
package cqm.rules.model.queries;

import org.jspecify.annotations.NullMarked;
