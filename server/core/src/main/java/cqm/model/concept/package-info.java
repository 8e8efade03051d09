/** The conceptual model: entities, relationships, the paths through them, and their functional dependencies. */
@NullMarked
package cqm.model.concept;

import org.jspecify.annotations.NullMarked;
