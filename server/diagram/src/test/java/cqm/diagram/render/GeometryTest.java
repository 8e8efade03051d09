package cqm.diagram.render;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.diagram.DiagramView;
import cqm.diagram.SampleModels;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import cqm.syntax.source.Language;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that nothing in a diagram overlaps, and that nothing leaves its box or the canvas. */
class GeometryTest {
    private record Part(String name, Rectangle area) {}

    @TestFactory
    Stream<DynamicTest> everyViewOfEverySample() throws IOException {
        return SampleModels.files().stream()
                .flatMap(file -> DiagramView.of(Language.ofFile(file.toString())).stream()
                        .map(view -> DynamicTest.dynamicTest(
                                file + " " + view.id(),
                                () -> check(Scene.of(
                                        SampleModels.picture(
                                                view, file.getFileName().toString(), Files.readString(file)),
                                        WindowSize.SCREEN)))));
    }

    @ParameterizedTest
    @CsvSource({"1600, 900", "600, 900", "1000, 1000"})
    void manyTablesFillTheWindowInAFrameForEachKeyspace(int width, int height) {
        String text = IntStream.range(0, 56)
                .mapToObj(i ->
                        "CREATE TABLE space%1$d.t%2$d (k int PRIMARY KEY, v text); SELECT v FROM space%1$d.t%2$d WHERE k = 1;"
                                .formatted(i % 4, i))
                .collect(Collectors.joining("\n"));
        Picture picture = SampleModels.picture(DiagramView.PHYSICAL, "a.cql", text);
        WindowSize window = new WindowSize(width, height);
        Matcher size = Pattern.compile("viewBox=\"0 0 (\\d+) (\\d+)").matcher(SvgPrinter.unstyled(picture, window));
        assertThat(size.find()).isTrue();
        double shape = Double.parseDouble(size.group(1)) / Double.parseDouble(size.group(2));
        assertThat(shape * height / width).as("its shape against the window's").isBetween(0.7, 1.4);

        Scene scene = Scene.of(picture, window);
        check(scene);
        assertThat(scene.frames()).hasSize(4);
        List<Part> frames = scene.frames().stream()
                .map(frame -> part(frame.title(), frame.corner(), frame.width(), frame.height()))
                .toList();
        assertApartWithin(frames, scene.width(), scene.height());
        for (Scene.Placed placed : scene.boxes()) {
            if (placed.box().shape() != Box.Shape.PILL) {
                assertThat(frames)
                        .filteredOn(frame -> frame.area.contains(
                                placed.corner().x(), placed.corner().y()))
                        .extracting(Part::name)
                        .containsExactly("keyspace " + placed.box().caption());
            }
        }
    }

    private static void check(Scene scene) {
        assertThat(scene.boxes()).isNotEmpty();
        List<Part> parts = new ArrayList<>();
        for (Scene.Placed placed : scene.boxes()) {
            BoxContent face = placed.face();
            parts.add(part(placed.box().title().text(), placed.corner(), face.width(), face.height()));
            assertApartWithin(texts(face), face.width(), face.height());
        }
        for (Scene.Route route : scene.routes()) {
            String label = route.link().label().text();
            if (!label.isEmpty()) {
                parts.add(part(label, route.label(), Font.SMALL.width(label), Font.SMALL.lineHeight()));
            }
        }
        assertApartWithin(parts, scene.width(), scene.height());
        scene.routes().forEach(route -> assertClear(route, parts, scene));
    }

    private static List<Part> texts(BoxContent face) {
        return face.lines().stream()
                .flatMap(line -> line.texts().stream())
                .filter(text -> !text.text().isEmpty())
                .map(text -> part(
                        text.text(),
                        new Scene.Point(text.x(), text.y()),
                        text.font().width(text.text()),
                        text.font().size + 3))
                .toList();
    }

    private static Part part(String name, Scene.Point corner, int width, int height) {
        return new Part(name, new Rectangle(corner.x(), corner.y(), width, height));
    }

    private static void assertApartWithin(List<Part> parts, int width, int height) {
        Rectangle whole = new Rectangle(width, height);
        assertThat(parts)
                .filteredOn(part -> !whole.contains(part.area))
                .as("outside %s", whole)
                .isEmpty();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            assertThat(parts.subList(0, i))
                    .filteredOn(other -> other.area.intersects(part.area))
                    .as("over %s", part)
                    .isEmpty();
        }
    }

    /** A line may touch the edge of a box or label, but not run through it. */
    private static void assertClear(Scene.Route route, List<Part> parts, Scene scene) {
        List<Scene.Point> points = route.points();
        assertThat(points).allMatch(p -> p.x() >= 0 && p.y() >= 0 && p.x() <= scene.width() && p.y() <= scene.height());
        for (Part part : parts) {
            Rectangle inside = new Rectangle(part.area);
            inside.grow(-2, -2);
            for (int i = 1; i < points.size(); i++) {
                Scene.Point from = points.get(i - 1);
                Scene.Point to = points.get(i);
                assertThat(inside.intersectsLine(from.x(), from.y(), to.x(), to.y()))
                        .as("%s runs through %s", points, part)
                        .isFalse();
            }
        }
    }

    @Test
    void wideCharactersTakeTwoCellsAndAccentsNone() {
        assertThat(Font.BODY.width("名前😀")).isEqualTo(Font.BODY.width("abcdef"));
        assertThat(Font.BODY.width("e\u0301я")).isEqualTo(Font.BODY.width("ab"));
    }
}
