package cqm.diagram;

import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import cqm.diagram.render.MermaidPrinter;
import cqm.diagram.render.SvgPrinter;

/** The file formats in which a diagram can be printed. */
public enum DiagramFormat {
    SVG,
    MERMAID;

    /** Any thread may call this. */
    public String render(Picture picture) {
        return this == SVG ? SvgPrinter.standalone(picture, WindowSize.SCREEN) : MermaidPrinter.of(picture);
    }
}
