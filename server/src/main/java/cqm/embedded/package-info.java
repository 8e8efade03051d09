/** CQL in the strings of programs: one scanner, driven by a small table for each language. */
@NullMarked
package cqm.embedded;

import org.jspecify.annotations.NullMarked;
