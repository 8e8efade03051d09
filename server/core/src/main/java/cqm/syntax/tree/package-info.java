/** The syntax trees of CQL statements and of a model's declarations. */
@NullMarked
package cqm.syntax.tree;

import org.jspecify.annotations.NullMarked;
