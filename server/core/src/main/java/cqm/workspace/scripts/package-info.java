/** Groups files into the scripts that run together: a model's files, or a series of migrations. */
@NullMarked
package cqm.workspace.scripts;

import org.jspecify.annotations.NullMarked;
