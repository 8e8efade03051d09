/** Immutable syntax trees. Every span is relative to the start of its segment's text. */
@NullMarked
package cqm.syntax;

import org.jspecify.annotations.NullMarked;
