/** The steps of a migration, and the reasons to hold one back. */
@NullMarked
package cqm.diff.steps;

import org.jspecify.annotations.NullMarked;
