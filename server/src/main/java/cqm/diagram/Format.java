package cqm.diagram;

import cqm.diagram.picture.Picture;
import cqm.diagram.picture.Window;
import cqm.diagram.render.Mermaid;
import cqm.diagram.render.Svg;

/** The ways to print a picture. */
public enum Format {
    SVG,
    MERMAID;

    /** Any thread may call this. */
    public String render(Picture picture) {
        return this == SVG ? Svg.standalone(picture, Window.SCREEN) : Mermaid.of(picture);
    }
}
