/** The interfaces and base classes that rules implement. */
@NullMarked
package cqm.rules.framework;

import org.jspecify.annotations.NullMarked;
