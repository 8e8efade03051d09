/** Checks the DDL of functions and aggregates. */
@NullMarked
package cqm.semantics.ddl.routines;

import org.jspecify.annotations.NullMarked;
