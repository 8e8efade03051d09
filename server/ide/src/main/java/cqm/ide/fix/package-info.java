/** Chooses the fixes to offer at a place in a file. */
@NullMarked
package cqm.ide.fix;

import org.jspecify.annotations.NullMarked;
