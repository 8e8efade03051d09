/** Estimates how large partitions and tables get, from stated facts and from what names and types suggest. */
@NullMarked
package cqm.model.sizing;

import org.jspecify.annotations.NullMarked;
