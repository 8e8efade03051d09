/** Changes a table's primary key or TTL, together with the statements that use the table. */
@NullMarked
package cqm.refactoring.keys;

import org.jspecify.annotations.NullMarked;
