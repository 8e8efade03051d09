/** The files that cqm has loaded, their settings, and how they are grouped into scripts and series of migrations. */
@NullMarked
package cqm.workspace;

import org.jspecify.annotations.NullMarked;
