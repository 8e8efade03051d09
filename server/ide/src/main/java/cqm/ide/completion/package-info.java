/** Completion: the grammar says what kind of thing may come next, and the schema and model say which. */
@NullMarked
package cqm.ide.completion;

import org.jspecify.annotations.NullMarked;
