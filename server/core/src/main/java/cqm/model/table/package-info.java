/** The tables of a model: deriving one from a query, binding a written one, and reading it. */
@NullMarked
package cqm.model.table;

import org.jspecify.annotations.NullMarked;
