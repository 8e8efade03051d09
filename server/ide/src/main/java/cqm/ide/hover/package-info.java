/** Hovers that teach what a key, table, query or write means for the data. */
@NullMarked
package cqm.ide.hover;

import org.jspecify.annotations.NullMarked;
