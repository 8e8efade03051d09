/** The state of a connection, and the threads that keep it up to date. */
@NullMarked
package cqm.lsp.session;

import org.jspecify.annotations.NullMarked;
