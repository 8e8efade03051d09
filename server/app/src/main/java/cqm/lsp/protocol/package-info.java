/** Converts between cqm's values and those of the Language Server Protocol. */
@NullMarked
package cqm.lsp.protocol;

import org.jspecify.annotations.NullMarked;
