/** Turns a text into segments, and parses again only what an edit touches. Parsing never fails. */
@NullMarked
package cqm.parse;

import org.jspecify.annotations.NullMarked;
