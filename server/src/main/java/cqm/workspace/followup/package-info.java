/** The statements that change a table which a migration has made, and those that take such a change back. */
@NullMarked
package cqm.workspace.followup;

import org.jspecify.annotations.NullMarked;
