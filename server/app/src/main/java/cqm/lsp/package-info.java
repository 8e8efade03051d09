/** The language server: a thin adapter between LSP4J and the analysis, on one worker thread. */
@NullMarked
package cqm.lsp;

import org.jspecify.annotations.NullMarked;
