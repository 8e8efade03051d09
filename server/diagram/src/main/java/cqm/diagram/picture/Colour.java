package cqm.diagram.picture;

import java.util.Locale;

/**
 * The colours of a diagram, named by what they mark, with a value for light and for dark backgrounds. The editor's
 * preview replaces them with its theme's colours.
 */
public enum Colour {
    PAPER("#ffffff", "#16191e"),
    CARD("#fafbfc", "#1f242b"),
    RULE("#d0d7de", "#3b434d"),
    TEXT("#1f2328", "#e6edf3"),
    MUTED("#59636e", "#9aa5b1"),
    TABLE("#0b62c4", "#62adff"),
    QUERY("#7a3fd1", "#bd96ff"),
    ACCENT("#0a7568", "#4ec9b0"),
    PARTITION("#a84b00", "#ffab66"),
    CLUSTERING("#1a7335", "#6bd487"),
    STATIC("#b12f7f", "#f78fcb"),
    ERROR("#cf222e", "#ff7b72"),
    WARNING("#8f6000", "#e3b341");

    private final String light;
    private final String dark;

    Colour(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    public String light() {
        return light;
    }

    public String dark() {
        return dark;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
