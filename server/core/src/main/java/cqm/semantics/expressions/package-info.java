/** Checks the types of terms and selectors. */
@NullMarked
package cqm.semantics.expressions;

import org.jspecify.annotations.NullMarked;
