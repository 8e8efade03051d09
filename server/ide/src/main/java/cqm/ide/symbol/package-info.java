/** Resolves the names in a statement to the tables, columns, entities and other symbols that they refer to. */
@NullMarked
package cqm.ide.symbol;

import org.jspecify.annotations.NullMarked;
