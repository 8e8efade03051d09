/** Makes a written table match the queries of its model. */
@NullMarked
package cqm.refactoring.tables;

import org.jspecify.annotations.NullMarked;
