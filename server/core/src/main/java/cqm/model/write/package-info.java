/** Expands a write into the statements that keep every copy in step. */
@NullMarked
package cqm.model.write;

import org.jspecify.annotations.NullMarked;
