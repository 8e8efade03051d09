/** The editor's features, one folder or class each: offsets in, records out. Nothing here knows the protocol. */
@NullMarked
package cqm.ide;

import org.jspecify.annotations.NullMarked;
