/** Rules about reads and writes in CQL. */
@NullMarked
package cqm.rules.statements;

import org.jspecify.annotations.NullMarked;
