/** What a rule or a refactoring can ask about a statement, its schema and its model. */
@NullMarked
package cqm.context;

import org.jspecify.annotations.NullMarked;
