/** What the user states about the data, such as {@code @grows(20k per day)}, and documentation comments. */
@NullMarked
package cqm.syntax.facts;

import org.jspecify.annotations.NullMarked;
