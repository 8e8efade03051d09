/** Guesses what a table or column holds from the English words in its name. */
@NullMarked
package cqm.sizing.naming;

import org.jspecify.annotations.NullMarked;
