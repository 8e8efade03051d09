/** What every check produces: findings and their fixes. */
@NullMarked
package cqm.finding;

import org.jspecify.annotations.NullMarked;
