/** What the editor draws in and around the text: colours for names, inlay hints and code lenses. */
@NullMarked
package cqm.ide.decoration;

import org.jspecify.annotations.NullMarked;
