/** Writes CQL on request: a model's schema, and a new table from a few answers. */
@NullMarked
package cqm.ide.generate;

import org.jspecify.annotations.NullMarked;
