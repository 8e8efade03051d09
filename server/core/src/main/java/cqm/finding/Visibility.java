package cqm.finding;

/** Where a finding is shown. Its fixes, {@code @ignore} and the settings work alike for all. */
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
