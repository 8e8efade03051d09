package cqm.rules;

import cqm.finding.CommonRuleId;
import cqm.finding.RuleId;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.CopyRuleId;
import cqm.rules.framework.Rule;
import cqm.rules.statements.CopyNotWritten;
import cqm.rules.statements.QueryLacksPartitionKey;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.dialect.DialectRuleId;
import cqm.semantics.dml.StatementRuleId;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.semantics.types.TypeRuleId;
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

/** The registry of all rules, and of every id that a finding can have. */
public final class Rules {
    /** The rules that run on each statement that parses and that Cassandra would accept. */
    public static final List<Rule> ALL = Stream.<List<Rule>>of(
                    List.of(new QueryLacksPartitionKey(), new CopyNotWritten()), ModelRules.ALL, AdviceRules.ALL)
            .flatMap(List::stream)
            .toList();

    private Rules() {}

    public static List<RuleId> ids() {
        return Stream.<RuleId[]>of(
                        CommonRuleId.values(),
                        CopyRuleId.values(),
                        DdlRuleId.values(),
                        OptionRuleId.values(),
                        DialectRuleId.values(),
                        TypeRuleId.values(),
                        RestrictionRuleId.values(),
                        StatementRuleId.values(),
                        ModelRuleId.values(),
                        AdviceRuleId.values())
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
