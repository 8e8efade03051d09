package cqm.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.diagram.picture.Ink;
import cqm.diagram.picture.Picture;
import cqm.diagram.render.Svg;
import cqm.syntax.Identifiers;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class FormatsTest {
    private static final String NAME = "</text><script>&\"]`x`";
    private static final Picture PICTURE = Samples.picture(
            View.PHYSICAL,
            "a.cql",
            "-- \u0001 </title>\nCREATE TABLE t (k int PRIMARY KEY, " + Identifiers.quote(NAME)
                    + " text); SELECT * FROM t WHERE k = 1;");

    @Test
    void namesStayTextInSvg() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(Format.SVG.render(PICTURE))));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent()).contains(NAME, "</title>");
    }

    @Test
    void onlyAStandaloneSvgHasAStyleSheet() {
        assertThat(Format.SVG.render(PICTURE)).contains("prefers-color-scheme: dark");
        assertThat(Svg.unstyled(PICTURE)).doesNotContain("style");
    }

    @Test
    void namesStayTextInMermaid() {
        assertThat(Format.MERMAID.render(PICTURE))
                .startsWith("flowchart TD\n")
                .contains("n0[\"<b>t</b><br/>k int <b>K</b><br/>")
                .contains("#60;#47;text#62;#60;script#62;#38;#34;#93;#96;x#96; text")
                .endsWith("n1([\"<b>Q1</b>\"])\n  n1 --> n0\n");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PAPER", "CARD", "RULE"})
    void textCanBeReadOnBothPapers(Ink ink) {
        assertThat(luminance(Ink.CARD.light()) / luminance(ink.light())).isGreaterThan(4.5);
        assertThat(luminance(ink.dark()) / luminance(Ink.CARD.dark())).isGreaterThan(4.5);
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
