/** One class for each kind of advice, with its fixes, and the adapters that report what lower layers find. */
@NullMarked
package cqm.rules;

import org.jspecify.annotations.NullMarked;
