package cqm.syntax;

import org.jspecify.annotations.Nullable;

/**
 * Names a source text.
 *
 * @param path absolute and normalised, with {@code /} between its parts; a text that is in no folder (an unsaved
 *     document, standard input) has a path with no {@code /}
 */
public record FileId(String path, Language language) implements Comparable<FileId> {
    /** False for a program, and for a text with no telling extension. */
    public boolean isScript() {
        return Language.ofFile(path) != null;
    }

    /** With its final {@code /}; empty for a text that is in no folder. */
    public String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Spelled out, since it is asked for each statement at each keystroke, nearly always of the same object. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof FileId id && path.equals(id.path) && language == id.language);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public int compareTo(FileId other) {
        return path.compareTo(other.path);
    }
}
