package cqm.parse;

import cqm.text.Span;

/**
 * One of a program's strings, as a part of the CQL that was extracted from the program.
 *
 * @param isMarked true if a comment says that the string is CQL
 * @param isNearDriver true if the file uses a Cassandra driver, and the string is not just prose about a statement
 * @param hasHoles true if parts that are unknown until the program runs may decide whether the CQL is valid
 * @param isOpenEnded true if the program may append to the string
 */
public record ProgramString(Span span, boolean isMarked, boolean isNearDriver, boolean hasHoles, boolean isOpenEnded) {}
