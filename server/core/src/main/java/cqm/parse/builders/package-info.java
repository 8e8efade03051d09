/** Turns ANTLR's parse trees into cqm's syntax trees. */
@NullMarked
package cqm.parse.builders;

import org.jspecify.annotations.NullMarked;
