package cqm.finding;

/**
 * Whether a finding is listed among the problems, shown only as a hint in the editor, or hidden. Its fixes,
 * {@code @ignore} and the settings work alike for all three.
 */
public enum Visibility {
    /** In the editor's list of problems, on the command line and in diagrams. */
    LISTED,
    /** Only in the editor's text, as a hint. */
    HINT,
    /** As a hint that fades the text, because that text can be removed. */
    FADED,
    /** Not shown at all. The finding exists only to offer its fix. */
    HIDDEN
}
