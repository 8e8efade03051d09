package cqm.diagram.picture;

/** The size, in pixels, of the space that a diagram is arranged to fill. */
public record WindowSize(int width, int height) {
    /** For a diagram that is saved to a file. */
    public static final WindowSize SCREEN = new WindowSize(1920, 1080);
}
