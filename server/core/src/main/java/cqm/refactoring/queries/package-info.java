/** Rewrites a query that its table cannot serve. */
@NullMarked
package cqm.refactoring.queries;

import org.jspecify.annotations.NullMarked;
