/** The findings of whole files, kept from one edit to the next. */
@NullMarked
package cqm.analysis;

import org.jspecify.annotations.NullMarked;
