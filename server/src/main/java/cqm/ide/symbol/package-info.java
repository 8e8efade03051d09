/** What the names in a statement stand for. */
@NullMarked
package cqm.ide.symbol;

import org.jspecify.annotations.NullMarked;
