/** Finds the CQL in the strings of programs, and maps its positions back to their source. */
@NullMarked
package cqm.programs;

import org.jspecify.annotations.NullMarked;
