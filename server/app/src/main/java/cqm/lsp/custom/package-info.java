/** The requests that cqm adds to the protocol. */
@NullMarked
package cqm.lsp.custom;

import org.jspecify.annotations.NullMarked;
