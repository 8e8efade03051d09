/** Reads literals and JSON as values of a type. */
@NullMarked
package cqm.semantics.literals;

import org.jspecify.annotations.NullMarked;
