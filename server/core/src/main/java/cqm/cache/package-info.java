/** Keeps results from one edit to the next, and decides when they are stale. */
@NullMarked
package cqm.cache;

import org.jspecify.annotations.NullMarked;
