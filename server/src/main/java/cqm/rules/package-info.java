/** The rules that give advice and offer fixes, and the adapters that report what lower layers find. */
@NullMarked
package cqm.rules;

import org.jspecify.annotations.NullMarked;
