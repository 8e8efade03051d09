/** Renaming across files: what must change with a name, and when to refuse. */
@NullMarked
package cqm.ide.rename;

import org.jspecify.annotations.NullMarked;
