package cqm.diagram.picture;

/** A line between two boxes, given by their indexes. {@code from} is placed above {@code to} where that can be done. */
public record Link(int from, Tip fromTip, int to, Tip toTip, Box.Label label, Colour ink, boolean isDashed) {
    public enum Tip {
        NONE,
        ARROW,
        /** The hollow triangle at a supertype. */
        PARENT,
        ONE,
        AT_MOST_ONE,
        MANY
    }

    public static Link arrow(int from, int to, Box.Label label) {
        return new Link(from, Tip.NONE, to, Tip.ARROW, label, Colour.QUERY, false);
    }

    public static Link line(int from, Tip fromTip, int to, Tip toTip, Box.Label label) {
        return new Link(from, fromTip, to, toTip, label, Colour.MUTED, false);
    }

    /** The same line between other boxes. */
    public Link between(int otherFrom, int otherTo) {
        return new Link(otherFrom, fromTip, otherTo, toTip, label, ink, isDashed);
    }

    /** From a thing to what is made from it. */
    public static Link dashed(int from, int to, String label) {
        return new Link(from, Tip.NONE, to, Tip.ARROW, Box.Label.plain(label), Colour.MUTED, true);
    }
}
