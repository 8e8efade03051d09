/** What a diagram shows, as immutable values with no geometry. */
@NullMarked
package cqm.diagram.picture;

import org.jspecify.annotations.NullMarked;
