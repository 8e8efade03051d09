/** Estimates the size of partitions and tables from the stated facts. */
@NullMarked
package cqm.sizing;

import org.jspecify.annotations.NullMarked;
