package cqm.semantics.dialect;

import cqm.finding.Finding;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reports the syntax and features in a statement that the target database does not have. */
public final class DialectValidator {
    private static final Map<ForeignSyntax, Feature> VENDOR_SYNTAX = Map.of(
            ForeignSyntax.BYPASS_CACHE, Feature.BYPASS_CACHE,
            ForeignSyntax.USING_TIMEOUT, Feature.USING_TIMEOUT,
            ForeignSyntax.LOCAL_INDEX, Feature.LOCAL_INDEX,
            ForeignSyntax.SERVICE_LEVEL, Feature.SERVICE_LEVELS,
            ForeignSyntax.PRUNE_VIEW, Feature.PRUNE_VIEW,
            ForeignSyntax.RESTORE_TABLE, Feature.RESTORE_TABLE,
            ForeignSyntax.TAGS, Feature.TAGS,
            ForeignSyntax.NOT_IN, Feature.NOT_IN,
            ForeignSyntax.IS_NULL, Feature.IS_NULL);

    private static final Map<ForeignSyntax, String> DATASTAX_SYNTAX = Map.of(
            ForeignSyntax.SEARCH_INDEX, "search indexes",
            ForeignSyntax.GRAPH_LABEL, "graph labels",
            ForeignSyntax.FUNCTION_PURITY, "DETERMINISTIC and MONOTONIC");

    private DialectValidator() {}

    /** Returns the findings for unsupported syntax. If one is an error, the statement needs no further checks. */
    public static List<Finding> check(Segment segment, Settings settings) {
        Target target = settings.target();
        if (segment.constructs().isEmpty()
                && FeatureUses.COMPLETE.includes(target)
                && !(segment.statement() instanceof Ddl.CreateFunction)) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        Map<Feature, Span> used = new EnumMap<>(Feature.class);
        for (ForeignSyntax.Use use : segment.constructs()) {
            Feature feature = VENDOR_SYNTAX.get(use.construct());
            String datastax = DATASTAX_SYNTAX.get(use.construct());
            if (datastax != null) {
                findings.add(DialectRuleId.UNSUPPORTED_BY_TARGET.error(
                        use.span(), target.title() + " does not have " + datastax + ". DataStax Enterprise does."));
            } else if (feature != null && (feature.support().includes(target) || !SqlHabits.include(use.construct()))) {
                used.putIfAbsent(feature, use.span());
            } else if (SqlHabits.isWorthTelling(use, segment)) {
                findings.add(SqlHabits.explain(use, segment));
            }
        }
        new FeatureUses(used::putIfAbsent).in(segment.statement());
        // Report only the first missing feature. If the target has no indexes, the kind of index does not matter.
        used.entrySet().stream()
                .filter(use -> !use.getKey().support().includes(target))
                .min(Comparator.comparingInt(use -> use.getValue().start()))
                .ifPresent(use -> findings.add(use.getKey().lacking(use.getValue(), target)));
        return findings;
    }
}
