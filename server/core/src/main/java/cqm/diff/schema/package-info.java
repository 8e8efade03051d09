/** Builds the whole schema of each side of a comparison. */
@NullMarked
package cqm.diff.schema;

import org.jspecify.annotations.NullMarked;
