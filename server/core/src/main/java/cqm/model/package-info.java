/** A data model: its entities, its queries and writes, and the tables and statements that they need. */
@NullMarked
package cqm.model;

import org.jspecify.annotations.NullMarked;
