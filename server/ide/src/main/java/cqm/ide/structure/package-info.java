/** The shape of a file, from its syntax alone: outline, folds and nested selections. */
@NullMarked
package cqm.ide.structure;

import org.jspecify.annotations.NullMarked;
