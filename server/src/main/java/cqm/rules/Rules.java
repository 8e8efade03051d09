package cqm.rules;

import cqm.finding.CommonRule;
import cqm.finding.RuleId;
import cqm.model.concept.ModelRule;
import cqm.rules.advice.AdviceRule;
import cqm.rules.advice.AdviceRules;
import cqm.rules.model.ModelRules;
import cqm.rules.query.CopyNotWritten;
import cqm.rules.query.CopyRule;
import cqm.rules.query.QueryLacksPartitionKey;
import cqm.semantics.ddl.DdlRule;
import cqm.semantics.ddl.options.OptionRule;
import cqm.semantics.dml.StatementRule;
import cqm.semantics.restrictions.RestrictionRule;
import cqm.semantics.target.TargetRule;
import cqm.semantics.types.TypeRule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every rule, and every id that a finding can have. */
public final class Rules {
    /** The rules that run on each statement that parses and that Cassandra would accept. */
    public static final List<Rule> ALL = Stream.<List<Rule>>of(
                    List.of(new QueryLacksPartitionKey(), new CopyNotWritten()), ModelRules.ALL, AdviceRules.ALL)
            .flatMap(List::stream)
            .toList();

    private Rules() {}

    public static List<RuleId> ids() {
        return Stream.<RuleId[]>of(
                        CommonRule.values(),
                        CopyRule.values(),
                        DdlRule.values(),
                        OptionRule.values(),
                        TargetRule.values(),
                        TypeRule.values(),
                        RestrictionRule.values(),
                        StatementRule.values(),
                        ModelRule.values(),
                        AdviceRule.values())
                .flatMap(Arrays::stream)
                .sorted(Comparator.comparing(RuleId::id))
                .toList();
    }

    public static boolean exists(String id) {
        return Known.IDS.contains(id);
    }

    /** Holds the set of ids, which is built on first use since most files name no rule. */
    private static final class Known {
        static final Set<String> IDS = ids().stream().map(RuleId::id).collect(Collectors.toUnmodifiableSet());
    }

    /** The rule's page, in Markdown; null if there is no such rule. */
    public static @Nullable String page(String id) {
        try (InputStream page = exists(id) ? Rules.class.getResourceAsStream("pages/" + id + ".md") : null) {
            return page == null ? null : new String(page.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
