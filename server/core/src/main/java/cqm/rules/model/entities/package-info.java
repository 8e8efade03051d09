/** Rules about a model's entities and relationships. */
@NullMarked
package cqm.rules.model.entities;

import org.jspecify.annotations.NullMarked;
