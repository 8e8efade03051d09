/** How CQL types relate to each other. */
@NullMarked
package cqm.semantics.types;

import org.jspecify.annotations.NullMarked;
