/** The conceptual model: entities, relationships, the paths through them and what determines what. */
@NullMarked
package cqm.model.concept;

import org.jspecify.annotations.NullMarked;
