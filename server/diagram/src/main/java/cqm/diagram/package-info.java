/** Diagrams of a model or a schema: described on the analysis thread, then laid out and rendered on any. */
@NullMarked
package cqm.diagram;

import org.jspecify.annotations.NullMarked;
