/** Reads tokens, and divides them into statements. */
@NullMarked
package cqm.parse.lexer;

import org.jspecify.annotations.NullMarked;
