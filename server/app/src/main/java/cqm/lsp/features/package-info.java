/** Answers the protocol's standard requests with the editor's features. */
@NullMarked
package cqm.lsp.features;

import org.jspecify.annotations.NullMarked;
