/** Identifiers, and how they are quoted and templated. */
@NullMarked
package cqm.syntax.names;

import org.jspecify.annotations.NullMarked;
