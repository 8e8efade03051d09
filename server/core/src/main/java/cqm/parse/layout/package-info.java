/** Tells the formatter what part each token plays. */
@NullMarked
package cqm.parse.layout;

import org.jspecify.annotations.NullMarked;
