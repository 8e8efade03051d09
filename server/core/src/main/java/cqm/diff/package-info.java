/** Works out the CQL that migrates one schema to another. */
@NullMarked
package cqm.diff;

import org.jspecify.annotations.NullMarked;
