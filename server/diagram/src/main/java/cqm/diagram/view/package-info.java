/** Describes each kind of diagram from the analysis. */
@NullMarked
package cqm.diagram.view;

import org.jspecify.annotations.NullMarked;
