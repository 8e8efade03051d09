/** Prints findings and estimates in each format. */
@NullMarked
package cqm.cli.report;

import org.jspecify.annotations.NullMarked;
