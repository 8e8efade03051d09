/** Makes up plausible rows. The same names always give the same values, so tables agree with each other. */
@NullMarked
package cqm.diagram.sample.invent;

import org.jspecify.annotations.NullMarked;
