/** The token of a partition key, which decides the nodes that hold the partition. */
@NullMarked
package cqm.semantics.token;

import org.jspecify.annotations.NullMarked;
