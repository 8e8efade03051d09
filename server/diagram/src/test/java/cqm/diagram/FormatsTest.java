package cqm.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import cqm.diagram.render.SvgPrinter;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

/** Tests that the SVG and Mermaid output of diagrams is well-formed, whatever names it holds. */
class FormatsTest {
    private static final String NAME = "</text><script>&\"]`x`";
    private static final Picture PICTURE = SampleModels.picture(
            DiagramView.PHYSICAL,
            "a.cql",
            "-- \u0001 </title>\nCREATE TABLE t (k int PRIMARY KEY, " + Identifiers.quote(NAME)
                    + " text); SELECT * FROM t WHERE k = 1;");

    @Test
    void namesStayTextInSvg() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(DiagramFormat.SVG.render(PICTURE))));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent()).contains(NAME, "</title>");
    }

    @Test
    void onlyAStandaloneSvgHasAStyleSheet() {
        assertThat(DiagramFormat.SVG.render(PICTURE)).contains("prefers-color-scheme: dark");
        assertThat(SvgPrinter.unstyled(PICTURE, WindowSize.SCREEN)).doesNotContain("style");
    }

    @Test
    void namesStayTextInMermaid() {
        assertThat(DiagramFormat.MERMAID.render(PICTURE))
                .startsWith("flowchart TD\n")
                .contains("n0[\"<b>t</b><br/>k int <b>K</b><br/>")
                .contains("#60;#47;text#62;#60;script#62;#38;#34;#93;#96;x#96; text")
                .endsWith("n1([\"<b>Q1</b>\"])\n  n1 --> n0\n");
    }

    @Test
    void mermaidIsToldNotToWrapColumns() {
        assertThat(DiagramFormat.MERMAID.render(PICTURE))
                .contains("%%{init: {\"flowchart\": {\"wrappingWidth\": 4000}}}%%");
    }

    @Test
    void mermaidHasASubgraphForEachKeyspace() {
        Picture two = SampleModels.picture(
                DiagramView.LOGICAL,
                "a.cql",
                "CREATE TABLE a.t (k int PRIMARY KEY); CREATE TABLE b.t (k int PRIMARY KEY);");
        assertThat(DiagramFormat.MERMAID.render(two))
                .contains("[\"keyspace a\"]\n    n0\n  end", "[\"keyspace b\"]\n    n1\n  end");
    }

    @Test
    void valuesStayTextInTheDataView() {
        Picture rows = SampleModels.picture(
                DiagramView.DATA,
                "a.cql",
                "CREATE TABLE t (k int PRIMARY KEY, v text); INSERT INTO t (k, v) VALUES (1, '<b>\"%s');");
        assertThat(DiagramFormat.SVG.render(rows)).contains(">&lt;b&gt;&quot;%s<");
        assertThat(DiagramFormat.MERMAID.render(rows)).contains("<td>#60;b#62;#34;#37;s</td>");
    }

    @Test
    void findingsAreInPlainWords() throws IOException {
        for (Path file : SampleModels.files()) {
            String name = file.getFileName().toString();
            if (file.startsWith("../examples")) {
                for (DiagramView view : DiagramView.of(Language.ofFile(name))) {
                    assertThat(DiagramFormat.SVG.render(SampleModels.picture(view, name, Files.readString(file))))
                            .doesNotContain("`", "-partition-key", "key-not-unique", "query-without-table");
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PAPER", "CARD", "RULE"})
    void textCanBeReadOnBothPapers(Colour ink) {
        assertThat(luminance(Colour.CARD.light()) / luminance(ink.light())).isGreaterThan(4.5);
        assertThat(luminance(ink.dark()) / luminance(Colour.CARD.dark())).isGreaterThan(4.5);
    }

    /** As in WCAG's contrast ratio. */
    private static double luminance(String colour) {
        double[] weights = {0.2126, 0.7152, 0.0722};
        double sum = 0.05;
        for (int i = 0; i < 3; i++) {
            double channel = Integer.parseInt(colour.substring(1 + 2 * i, 3 + 2 * i), 16) / 255.0;
            sum += weights[i] * Math.pow((channel + 0.055) / 1.055, 2.4);
        }
        return sum;
    }
}
