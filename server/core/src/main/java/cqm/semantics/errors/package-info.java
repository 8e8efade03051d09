/** Findings and edits that several checks share. */
@NullMarked
package cqm.semantics.errors;

import org.jspecify.annotations.NullMarked;
