/** Runs the ANTLR grammar, and asks it which tokens may come next. */
@NullMarked
package cqm.parse.grammar;

import org.jspecify.annotations.NullMarked;
