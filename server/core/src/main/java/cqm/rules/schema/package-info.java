/** Rules about the columns, options and indexes that DDL defines. */
@NullMarked
package cqm.rules.schema;

import org.jspecify.annotations.NullMarked;
