/** Writes the statements of a follow-up migration that changes an existing table, and of its down migration. */
@NullMarked
package cqm.workspace.followup;

import org.jspecify.annotations.NullMarked;
