/** The built-in functions and operators, and how a call finds its function. */
@NullMarked
package cqm.semantics.functions;

import org.jspecify.annotations.NullMarked;
