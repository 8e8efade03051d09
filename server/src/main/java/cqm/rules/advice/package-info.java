/** Advice on designs and statements that Cassandra accepts but that hurt in production. */
@NullMarked
package cqm.rules.advice;

import org.jspecify.annotations.NullMarked;
