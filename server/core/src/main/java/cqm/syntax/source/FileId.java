package cqm.syntax.source;

import org.jspecify.annotations.Nullable;

/**
 * Identifies a source file or an unsaved document.
 *
 * @param path absolute and normalised, with {@code /} between its parts; a text that is in no folder (an unsaved
 *     document, standard input) has a path with no {@code /}
 */
public record FileId(String path, Language language) implements Comparable<FileId> {
    /** True if the path ends in {@code .cql} or {@code .cqm}, so false for a program's source file. */
    public boolean isScript() {
        return Language.ofFile(path) != null;
    }

    /** Returns the folder with its final {@code /}, or an empty string for a text that is in no folder. */
    public String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Written out for speed: it is called for each statement on each keystroke, nearly always on the same object. */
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
