package cqm.rules.model;

import cqm.finding.Finding;
import cqm.model.concept.ModelRule;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.syntax.Declaration;
import cqm.syntax.Segment;
import java.util.function.Consumer;

/** Reports a second declaration with the same kind and name. */
final class DuplicateDeclaration implements Rule {
    @Override
    public void check(Context context, Consumer<Finding> report) {
        Segment segment = context.segment();
        if (context.statement() instanceof Declaration declaration
                && context.fromModel(model -> model.isDuplicate(segment))) {
            report.accept(
                    ModelRule.DUPLICATE_DECLARATION
                            .error(
                                    declaration.name().span(),
                                    "The model already declares `"
                                            + declaration.name().written() + "`.")
                            .withHelp(
                                    "The .cqm files of one folder form one model. Rename this declaration, or move its file to another folder."));
        }
    }
}
