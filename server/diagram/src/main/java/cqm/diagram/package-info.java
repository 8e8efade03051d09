/**
 * Diagrams of a model or a schema. A view builds a picture from the analysis, and a printer lays it out and draws it.
 */
@NullMarked
package cqm.diagram;

import org.jspecify.annotations.NullMarked;
