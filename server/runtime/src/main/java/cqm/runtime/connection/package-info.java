/** Connects to a node of a cluster. */
@NullMarked
package cqm.runtime.connection;

import org.jspecify.annotations.NullMarked;
