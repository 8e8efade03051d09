/** Name resolution: which table, type or function a name means at each statement. */
@NullMarked
package cqm.resolve;

import org.jspecify.annotations.NullMarked;
