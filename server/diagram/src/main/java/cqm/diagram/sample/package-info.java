/** Sample rows for a table, and the part of them that a query reads. Nothing here draws. */
@NullMarked
package cqm.diagram.sample;

import org.jspecify.annotations.NullMarked;
