package cqm.project;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.model.script.SchemaScript;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.util.List;

/** Generates the CQL schema of the model that a {@code .cqm} file belongs to. */
public final class ModelSchema {
    private ModelSchema() {}

    /** The errors in the model's files. While there is one, its schema may lack tables, so none is generated. */
    public static List<Problem> errors(Analysis analysis, FileId model) {
        return analysis.files().stream()
                .filter(file -> file.language() == Language.CQM
                        && (model.folder().isEmpty()
                                ? file.equals(model)
                                : file.folder().equals(model.folder())))
                .sorted()
                .flatMap(file -> analysis.problems(file).stream())
                .filter(problem -> problem.finding().isError())
                .toList();
    }

    /** The model's schema as a script for cqlsh. */
    public static String script(Analysis analysis, FileId model) {
        return SchemaScript.of(
                analysis.model(model),
                analysis.script(model),
                analysis.context(model, 0).finalCatalog());
    }
}
