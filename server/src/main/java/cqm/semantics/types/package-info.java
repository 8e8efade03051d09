/** The type system: which values fit which types, and what functions and selectors return. */
@NullMarked
package cqm.semantics.types;

import org.jspecify.annotations.NullMarked;
