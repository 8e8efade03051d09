/** Makes up plausible rows that agree across tables. */
@NullMarked
package cqm.diagram.sample.generate;

import org.jspecify.annotations.NullMarked;
