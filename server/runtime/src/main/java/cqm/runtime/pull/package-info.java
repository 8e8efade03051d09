/** Reads the schema of a running cluster. */
@NullMarked
package cqm.runtime.pull;

import org.jspecify.annotations.NullMarked;
