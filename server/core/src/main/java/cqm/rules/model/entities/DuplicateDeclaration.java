package cqm.rules.model.entities;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.Rule;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.function.Consumer;

/** Reports a second declaration with the same kind and name. */
public final class DuplicateDeclaration implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        Segment segment = context.segment();
        if (context.statement() instanceof Declaration declaration
                && context.fromModel(model -> model.isDuplicate(segment))) {
            report.accept(
                    ModelRuleId.DUPLICATE_DECLARATION
                            .error(
                                    declaration.name().span(),
                                    "The model already declares `"
                                            + declaration.name().written() + "`.")
                            .withHelp(
                                    "The .cqm files of one folder form one model. Rename this declaration, or move its file to another folder."));
        }
    }
}
