/** Files as sequences of segments, each of which is one statement with its comments. */
@NullMarked
package cqm.syntax.source;

import org.jspecify.annotations.NullMarked;
