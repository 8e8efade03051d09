/** What all the checks of DDL share: their context, and the rules for names, keyspaces and types. */
@NullMarked
package cqm.semantics.ddl.common;

import org.jspecify.annotations.NullMarked;
