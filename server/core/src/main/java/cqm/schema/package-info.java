/** Keyspaces, tables, types and functions as immutable values, and the catalogue that finds them. */
@NullMarked
package cqm.schema;

import org.jspecify.annotations.NullMarked;
