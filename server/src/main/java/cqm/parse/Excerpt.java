package cqm.parse;

import cqm.text.Span;

/**
 * One string of a program, within the CQL that was gathered from it.
 *
 * @param isMarked a comment says that it is CQL
 * @param isNearDriver its file uses a Cassandra driver, and it is not a mere sentence about a statement
 * @param hasHoles parts that are not known until the program runs may decide whether it is right
 * @param isOpenEnded the program may add to its end
 */
public record Excerpt(Span span, boolean isMarked, boolean isNearDriver, boolean hasHoles, boolean isOpenEnded) {}
