/** Checks that a statement uses only what the target database has. */
@NullMarked
package cqm.semantics.dialect;

import org.jspecify.annotations.NullMarked;
