/** Lays out CQL and models, changing only the white space between tokens. */
@NullMarked
package cqm.format;

import org.jspecify.annotations.NullMarked;
