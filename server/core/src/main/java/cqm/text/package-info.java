/** Offsets, lines and edits in plain text. */
@NullMarked
package cqm.text;

import org.jspecify.annotations.NullMarked;
