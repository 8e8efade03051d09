/** Explains a syntax error, and recovers what it can of the statement. */
@NullMarked
package cqm.parse.recovery;

import org.jspecify.annotations.NullMarked;
