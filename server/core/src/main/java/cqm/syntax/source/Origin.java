package cqm.syntax.source;

import cqm.text.Span;

/** Where something is written: a span, usually a name's, in a segment. */
public record Origin(Segment segment, Span span) {}
