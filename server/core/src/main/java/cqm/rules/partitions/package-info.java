/** Rules about the keys and sizes of partitions. */
@NullMarked
package cqm.rules.partitions;

import org.jspecify.annotations.NullMarked;
