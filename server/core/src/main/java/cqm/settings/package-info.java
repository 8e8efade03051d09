/** What {@code cqm.json} can set, as plain values. */
@NullMarked
package cqm.settings;

import org.jspecify.annotations.NullMarked;
