/** What a model's table holds beyond what its columns show, and how the table's comment records that in a cluster. */
@NullMarked
package cqm.model.meaning;

import org.jspecify.annotations.NullMarked;
