/** Writes schema objects and values as CQL. */
@NullMarked
package cqm.print;

import org.jspecify.annotations.NullMarked;
