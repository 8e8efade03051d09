/** The public API of cqm as a library, which starts at {@link cqm.api.Cqm}. All other packages may change in any release. */
@NullMarked
package cqm.api;

import org.jspecify.annotations.NullMarked;
