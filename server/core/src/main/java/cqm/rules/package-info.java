/** The list of all rules. The rules themselves are in the packages below, one to a file, grouped by subject. */
@NullMarked
package cqm.rules;

import org.jspecify.annotations.NullMarked;
