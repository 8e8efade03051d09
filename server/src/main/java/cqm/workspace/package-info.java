/** The files in view, their settings, and how they group into scripts. */
@NullMarked
package cqm.workspace;

import org.jspecify.annotations.NullMarked;
