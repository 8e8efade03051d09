package cqm.diagram;

import cqm.analysis.Analysis;
import cqm.diagram.picture.Picture;
import cqm.diagram.view.ChebotkoView;
import cqm.diagram.view.ConceptualView;
import cqm.diagram.view.DataView;
import cqm.diagram.view.DataViewFocus;
import cqm.diagram.view.PictureBuilder;
import cqm.diagram.view.RelationalView;
import cqm.diagram.view.WorkflowView;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.util.List;
import java.util.Locale;

/** The kinds of diagram, from the conceptual model to the stored rows. */
public enum DiagramView {
    CONCEPTUAL,
    RELATIONAL,
    WORKFLOW,
    LOGICAL,
    PHYSICAL,
    DATA;

    /** Plain CQL has tables, but no entities or workflows. */
    public static List<DiagramView> of(Language language) {
        return language == Language.CQM ? List.of(values()) : List.of(LOGICAL, PHYSICAL, DATA);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Builds this view's picture of some CQL files, or of the model that one file belongs to. Only the data view uses
     * the focus.
     */
    public Picture describe(Analysis analysis, List<FileId> files, DataViewFocus focus) {
        PictureBuilder sketch = new PictureBuilder(analysis, files);
        return switch (this) {
            case CONCEPTUAL -> ConceptualView.of(sketch);
            case RELATIONAL -> RelationalView.of(sketch);
            case WORKFLOW -> WorkflowView.of(sketch);
            case LOGICAL -> ChebotkoView.of(sketch, false);
            case PHYSICAL -> ChebotkoView.of(sketch, true);
            case DATA -> DataView.of(sketch, focus);
        };
    }
}
