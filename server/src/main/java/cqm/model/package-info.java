/** The conceptual model: types, their dependencies, and the tables that queries need. */
@NullMarked
package cqm.model;

import org.jspecify.annotations.NullMarked;
