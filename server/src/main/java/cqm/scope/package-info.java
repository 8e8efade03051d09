/** Which schema each statement sees, and results that are kept while what they looked at stays the same. */
@NullMarked
package cqm.scope;

import org.jspecify.annotations.NullMarked;
