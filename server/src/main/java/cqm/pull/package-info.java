/** Reads a live cluster's schema. It is the only code that opens a connection, and is loaded only by its command. */
@NullMarked
package cqm.pull;

import org.jspecify.annotations.NullMarked;
