/** Writes the statements of a new migration that a fix or a rename needs. */
@NullMarked
package cqm.migration;

import org.jspecify.annotations.NullMarked;
