/** Compares the options of keyspaces, tables and views. */
@NullMarked
package cqm.diff.options;

import org.jspecify.annotations.NullMarked;
