/** Rules about a model's writes. */
@NullMarked
package cqm.rules.model.writes;

import org.jspecify.annotations.NullMarked;
