/** Reads half-typed statements, for the features that work while the user types. */
@NullMarked
package cqm.parse.partial;

import org.jspecify.annotations.NullMarked;
