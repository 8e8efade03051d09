/** Measures, lays out and prints a picture. Only this package sees ELK. */
@NullMarked
package cqm.diagram.render;

import org.jspecify.annotations.NullMarked;
