package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a picture as SVG. An element that can be clicked to reveal its source has a {@code data-place} attribute, which
 * is an index into the picture's places.
 */
public final class SvgPrinter {
    static final int MARGIN = 24;
    private static final int LEAST_WIDTH = 420;

    private static final int GAP = 14;
    private static final String DASHES = "5 3";

    private final XmlWriter xml = new XmlWriter();

    private SvgPrinter() {}

    /** It follows the viewer's light or dark preference. */
    public static String standalone(Picture picture, WindowSize window) {
        return new SvgPrinter().draw(picture, window, true);
    }

    /** With no style sheet, for a page that forbids inline styles and colours the inks itself. */
    public static String unstyled(Picture picture, WindowSize window) {
        return new SvgPrinter().draw(picture, window, false);
    }

    private String draw(Picture picture, WindowSize window, boolean isStandalone) {
        Scene scene = Scene.of(picture, window);
        int inner = Math.max(scene.width(), LEAST_WIDTH);
        // Lines of text are wrapped to the window, so that they can be read with no scrolling.
        int textWidth = Math.min(inner, Math.max(window.width() - 2 * MARGIN, LEAST_WIDTH));
        List<String> legend = Font.SMALL.wrap(picture.legend(), textWidth);
        List<BoxContent.Line> notes = BoxContent.linesOf(picture.notes(), textWidth);
        int notesTop = MARGIN + Font.HEADING.lineHeight() + legend.size() * Font.SMALL.lineHeight() + GAP / 2;
        int top = notesTop + notes.stream().mapToInt(BoxContent.Line::height).sum() + GAP;
        inner = Math.max(inner, Font.HEADING.width(picture.title()));
        int width = inner + 2 * MARGIN;
        int height = top + scene.height() + MARGIN;
        xml.start("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("width", width)
                .set("height", height);
        xml.set("viewBox", "0 0 " + width + " " + height).set("font-family", Font.FAMILY);
        xml.set("aria-label", picture.title()).open();
        if (isStandalone) {
            xml.start("style").text("style", darkStyle());
        }
        xml.start("rect")
                .set("width", width)
                .set("height", height)
                .paint(Colour.PAPER, null)
                .empty();
        text(new BoxContent.Text(MARGIN, MARGIN, picture.title(), Font.HEADING, Colour.TEXT));
        for (int i = 0; i < legend.size(); i++) {
            int y = MARGIN + Font.HEADING.lineHeight() + i * Font.SMALL.lineHeight();
            text(new BoxContent.Text(MARGIN, y, legend.get(i), Font.SMALL, Colour.MUTED));
        }
        moved(new Scene.Point(MARGIN, notesTop)).open();
        notes.forEach(note -> line(note, textWidth));
        xml.close("g");
        moved(new Scene.Point(MARGIN, top)).open();
        scene.frames().forEach(this::frame);
        scene.routes().forEach(this::link);
        scene.boxes().forEach(this::box);
        xml.close("g");
        xml.close("svg");
        return xml.toString();
    }

    private static String darkStyle() {
        return Stream.of(Colour.values())
                .map(ink -> ".fill-%1$s{fill:%2$s}.stroke-%1$s{stroke:%2$s}".formatted(ink.id(), ink.dark()))
                .collect(Collectors.joining("", "@media (prefers-color-scheme: dark){", "}"));
    }

    private XmlWriter moved(Scene.Point to) {
        return xml.start("g").set("transform", "translate(" + to.x() + " " + to.y() + ")");
    }

    private void frame(Scene.Frame frame) {
        moved(frame.corner()).set("class", "frame").open();
        xml.start("path").set("d", ShapePaths.box(Box.Shape.ROUND, frame.width(), frame.height(), true));
        xml.paint(Colour.MUTED, Colour.MUTED).set("fill-opacity", "0.06").empty();
        text(new BoxContent.Text(GAP + 4, GAP, frame.title(), Font.HEADING, Colour.TEXT));
        xml.close("g");
    }

    private void link(Scene.Route route) {
        Link link = route.link();
        List<Scene.Point> points = route.points();
        xml.start("path").set("d", ShapePaths.line(points)).paint(null, link.ink());
        stroked(link.isDashed());
        tip(link.fromTip(), points, link.ink());
        List<Scene.Point> reversed = new ArrayList<>(points);
        Collections.reverse(reversed);
        tip(link.toTip(), reversed, link.ink());
        if (route.label() != null) {
            String text = link.label().text();
            moved(route.label()).set("class", "label").open();
            BoxContent.Text only =
                    new BoxContent.Text(0, 0, text, link.ink() == Colour.QUERY ? Font.LEAD : Font.SMALL, link.ink());
            line(new BoxContent.Line(0, Font.SMALL.lineHeight(), link.label(), List.of(only)), Font.SMALL.width(text));
            xml.close("g");
        }
    }

    private void tip(Link.Tip tip, List<Scene.Point> fromItsEnd, Colour ink) {
        if (tip != Link.Tip.NONE) {
            xml.start("path").set("d", ShapePaths.tip(tip)).set("transform", ShapePaths.along(fromItsEnd));
            xml.paint(tip == Link.Tip.ARROW ? ink : tip == Link.Tip.MANY ? null : Colour.PAPER, ink);
            stroked(false);
        }
    }

    private void stroked(boolean isDashed) {
        xml.set("stroke-width", "1.25");
        if (isDashed) {
            xml.set("stroke-dasharray", DASHES);
        }
        xml.empty();
    }

    private void box(Scene.Placed placed) {
        Box box = placed.box();
        BoxContent face = placed.face();
        String outline = ShapePaths.box(box.shape(), face.width(), face.height(), true);
        moved(placed.corner()).set("class", "box").open();
        xml.start("path").set("d", outline).paint(Colour.CARD, null).empty();
        xml.start("path")
                .set(
                        "d",
                        ShapePaths.box(
                                box.shape(),
                                face.width(),
                                face.header(),
                                face.rules().isEmpty()));
        xml.paint(box.ink(), null).set("fill-opacity", "0.13").empty();
        for (int y : face.rules()) {
            xml.start("path")
                    .set("d", "M0 " + y + "H" + face.width())
                    .paint(null, Colour.RULE)
                    .empty();
        }
        xml.start("path").set("d", outline).paint(null, box.ink());
        stroked(box.isDashed());
        face.lines().forEach(line -> line(line, face.width()));
        xml.close("g");
    }

    private void line(BoxContent.Line line, int width) {
        xml.start("g");
        if (line.label().place() != Picture.NOWHERE) {
            xml.set("data-place", line.label().place());
        }
        xml.open();
        if (!line.label().tooltip().isEmpty()) {
            xml.start("title").text("title", line.label().tooltip());
        }
        if (line.highlight() != null) {
            xml.start("path").set("d", "M1 " + line.top() + "h" + (width - 2) + "v" + line.height() + "H1Z");
            xml.paint(line.highlight(), null).set("fill-opacity", "0.22").empty();
        }
        xml.start("rect").set("y", line.top()).set("width", width).set("height", line.height());
        xml.set("fill-opacity", 0).empty();
        line.texts().forEach(this::text);
        xml.close("g");
    }

    private void text(BoxContent.Text text) {
        if (!text.text().isEmpty()) {
            xml.start("text").set("x", text.x()).set("y", text.y() + text.font().baseline());
            xml.set("font-size", text.font().size);
            if (text.font().isBold) {
                xml.set("font-weight", "bold");
            }
            if (text.isStruck()) {
                xml.set("text-decoration", "line-through");
            }
            xml.paint(text.ink(), null).text("text", text.text());
        }
    }
}
