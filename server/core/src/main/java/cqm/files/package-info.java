/** Finding, reading and rewriting files, for the command line and the language server. */
@NullMarked
package cqm.files;

import org.jspecify.annotations.NullMarked;
