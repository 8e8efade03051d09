package cqm.cli;

import cqm.finding.RuleId;
import cqm.project.InputException;
import cqm.rules.Rules;
import cqm.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm explain}: prints the documentation of a rule. */
@Command(name = "explain", description = "Print a rule's page, or list the rules.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand implements Runnable {
    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "RULE", arity = "0..1", description = "A rule's id, such as partition-unbounded.")
    private @Nullable String rule;

    @Override
    public void run() {
        if (rule == null) {
            Rules.ids().forEach(each -> main.console().out().println(each.id()));
        } else {
            main.console().out().print(Rules.page(known(rule)));
        }
    }

    static String known(String rule) {
        if (Rules.exists(rule)) {
            return rule;
        }
        String meant =
                Spelling.closest(rule, Rules.ids().stream().map(RuleId::id).toList());
        throw new InputException("there is no rule " + rule
                + (meant == null ? "; `cqm explain` lists them" : "; did you mean " + meant + "?"));
    }
}
