/** What to write next inside brackets: a function's parameters, or the columns of an INSERT. */
@NullMarked
package cqm.ide.signature;

import org.jspecify.annotations.NullMarked;
