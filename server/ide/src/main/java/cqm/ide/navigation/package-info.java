/** From a name to its definition and its uses, across the model and the CQL. */
@NullMarked
package cqm.ide.navigation;

import org.jspecify.annotations.NullMarked;
