/** Parses text into syntax trees, one statement at a time. This is the only package that uses ANTLR. */
@NullMarked
package cqm.parse;

import org.jspecify.annotations.NullMarked;
