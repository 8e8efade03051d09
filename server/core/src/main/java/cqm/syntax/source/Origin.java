package cqm.syntax.source;

import cqm.text.Span;

/** The place in a source file where something is defined: a statement, and a span in it that usually covers a name. */
public record Origin(Segment segment, Span span) {}
