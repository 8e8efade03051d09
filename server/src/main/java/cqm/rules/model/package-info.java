/** The rules about a model's declarations and the tables that are written for them. */
@NullMarked
package cqm.rules.model;

import org.jspecify.annotations.NullMarked;
