/** Checks the DDL of tables, views and indexes. */
@NullMarked
package cqm.semantics.ddl.tables;

import org.jspecify.annotations.NullMarked;
