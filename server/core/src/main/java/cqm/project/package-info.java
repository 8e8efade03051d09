/** Loads a project from the paths that a command or a caller of the API gives, and reports what cannot be read. */
@NullMarked
package cqm.project;

import org.jspecify.annotations.NullMarked;
