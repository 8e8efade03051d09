/** Text to syntax trees, one statement at a time. The only package that knows ANTLR. */
@NullMarked
package cqm.parse;

import org.jspecify.annotations.NullMarked;
