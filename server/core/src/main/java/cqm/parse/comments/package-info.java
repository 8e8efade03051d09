/** Reads the facts, documentation and migration markers in comments. */
@NullMarked
package cqm.parse.comments;

import org.jspecify.annotations.NullMarked;
