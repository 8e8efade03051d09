/** What a model generates: its schema, and the statements of its queries and writes. */
@NullMarked
package cqm.model.script;

import org.jspecify.annotations.NullMarked;
