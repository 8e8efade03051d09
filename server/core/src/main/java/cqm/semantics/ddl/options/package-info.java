/** The options of tables, keyspaces and indexes as data, and the check that reads that data. */
@NullMarked
package cqm.semantics.ddl.options;

import org.jspecify.annotations.NullMarked;
