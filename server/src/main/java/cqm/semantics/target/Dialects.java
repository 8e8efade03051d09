package cqm.semantics.target;

import cqm.finding.Finding;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.Construct;
import cqm.syntax.Ddl;
import cqm.syntax.Segment;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reports the syntax and features in a statement that the target database does not have. */
public final class Dialects {
    private static final Map<Construct, Feature> VENDOR_SYNTAX = Map.of(
            Construct.BYPASS_CACHE, Feature.BYPASS_CACHE,
            Construct.USING_TIMEOUT, Feature.USING_TIMEOUT,
            Construct.LOCAL_INDEX, Feature.LOCAL_INDEX,
            Construct.SERVICE_LEVEL, Feature.SERVICE_LEVELS,
            Construct.PRUNE_VIEW, Feature.PRUNE_VIEW,
            Construct.RESTORE_TABLE, Feature.RESTORE_TABLE,
            Construct.TAGS, Feature.TAGS,
            Construct.NOT_IN, Feature.NOT_IN,
            Construct.IS_NULL, Feature.IS_NULL);

    private static final Map<Construct, String> DATASTAX_SYNTAX = Map.of(
            Construct.SEARCH_INDEX, "search indexes",
            Construct.GRAPH_LABEL, "graph labels",
            Construct.FUNCTION_PURITY, "DETERMINISTIC and MONOTONIC");

    private Dialects() {}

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
        for (Construct.Use use : segment.constructs()) {
            Feature feature = VENDOR_SYNTAX.get(use.construct());
            String datastax = DATASTAX_SYNTAX.get(use.construct());
            if (datastax != null) {
                findings.add(TargetRule.UNSUPPORTED_BY_TARGET.error(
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
