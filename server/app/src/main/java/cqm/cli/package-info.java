/** The command line: reads files, calls the analysis and prints. */
@NullMarked
package cqm.cli;

import org.jspecify.annotations.NullMarked;
