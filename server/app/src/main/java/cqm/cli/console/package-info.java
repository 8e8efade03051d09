/** Standard input and output, and the failures that end a command. */
@NullMarked
package cqm.cli.console;

import org.jspecify.annotations.NullMarked;
